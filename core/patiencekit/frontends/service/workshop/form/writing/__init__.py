"""Changes to the text of a rule file that leave the rest of it as it is written."""
