# Compiles a script without running it, and reports an error as a C compiler would.
import sys

name = sys.argv[1]
try:
    compile(open(name, "rb").read(), name, "exec")
except SyntaxError as error:
    import traceback
    print("%s:%s: error: %s" % (name, error.lineno or 1, error.msg), file=sys.stderr)
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
except (ValueError, RecursionError, MemoryError) as error:
    sys.exit("%s: error: %r" % (name, error))
