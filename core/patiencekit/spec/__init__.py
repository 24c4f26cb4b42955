"""Rule files: from text to a validated Spec, and from a Spec to prose, schema and diffs."""
