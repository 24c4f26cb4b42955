"""What is written from a game's rules: prose, differences, fingerprints and the schema."""
