"""The main rules of a file as a form."""
