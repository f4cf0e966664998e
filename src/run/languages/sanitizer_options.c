/* The sanitizers' options. They read their environment from /proc, which confinement hides. */

#ifdef __cplusplus
extern "C" {
#endif

#define FRAMES "stack_trace_format='    #%n %s:%l'"

const char *__asan_default_options(void) {
    return "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
           "detect_odr_violation=0:detect_stack_use_after_return=0:allocator_may_return_null=1:"
           "handle_abort=1:handle_sigill=1:malloc_context_size=0:quarantine_size_mb=16:"
           "print_legend=0:" FRAMES;
}

const char *__ubsan_default_options(void) { return "print_stacktrace=1:" FRAMES; }

#ifdef __cplusplus
}
#endif
