"""`patience export`: a static site that runs the engine in the visitor's browser."""
