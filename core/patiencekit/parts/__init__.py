"""What rule files are made of: pile types, predicates, deals and win conditions."""
