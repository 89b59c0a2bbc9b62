"""The bundle's program. With no Python beside it, it is also its own worker process."""

import sys

if sys.argv[1:2] == ["-P"]:
    from engine.models.hierarchical.worker import merge

    merge()
else:
    from playground.cli import main

    raise SystemExit(main())
