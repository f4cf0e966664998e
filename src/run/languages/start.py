"""Runs the script in the first argument.

Loading the installed packages' hooks can take several times as long as Python's own start, so
`site` is left out. Of what it defines, solutions use only `exit` and `quit`.
"""

import builtins
import sys

vars(builtins).update(exit=sys.exit, quit=sys.exit)
del sys.argv[0]
__file__: str = sys.argv[0]
# A solution that forgets its own imports must fail here, as it would on the judge.
del builtins, sys
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
