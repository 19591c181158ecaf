"""Fair play: signs of automatic play, players' reports, and the moderators' desk."""
