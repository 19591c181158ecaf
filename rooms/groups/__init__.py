"""Friends, a family or a class, with tables of their own."""
