"""Hints, solutions and winnable deals."""
