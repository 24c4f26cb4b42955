"""`python -m patiencekit` is the `patience` command."""

from patiencekit.frontends.cli import main

if __name__ == "__main__":
    main()
