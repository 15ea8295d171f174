"""`python -m make24`."""

import sys

from make24.cli import main

sys.exit(main())
