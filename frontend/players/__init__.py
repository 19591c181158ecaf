"""The public page of an account."""
