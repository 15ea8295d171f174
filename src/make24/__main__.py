"""`python -m make24`."""

import sys

from make24.cli import main

if __name__ == "__main__":  # Worker processes import this module again.
    sys.exit(main())
