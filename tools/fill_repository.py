"""The entry point of the `pinned_repository` rule. Editing this file refetches every input."""

import sys

from torchkiln.inputs.repository import main

sys.exit(main())
