"""Where trials run: in this process, in local ones or on a cluster."""
