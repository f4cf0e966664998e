/* Puts the code that `ciur solve` runs side by side. Linux maps a program in large pieces, so a few
   functions scattered over the whole file would cost megabytes of resident memory. A pattern that
   stops matching costs only that memory. */
SECTIONS {
  .text.solving : {
    *crt1.o(.text) *crtbegin*.o(.text)
    *(.text.main .text.*4ciur4main* .text.*16run_command_line* .text.*11helper_main*)
    *(.text.*ciur*3cli5solve* .text.*ciur*3cli5input* .text.*ciur*3cli7console* .text.*ciur*3cli3run*)
    *(.text.*ciur*9interface6locale* .text.*ciur*9interface5parse* .text.*ciur*8if_plain* .text.*ciur*6Locale*)
    *(.text.*ciur*solvers* .text.*4ciur4text* .text.*ciur..text..*)
    *(.text.*num_prime* .text.*sys_locale* .text.*tempfile*)
    /* The standard library, whose prebuilt part has names in the `_R` scheme. */
    *(.text.*_ZN3std* .text._R* .text.unlikely._R* .text.*raw_vec*)
    /* Generic code that solving uses. Its names do not say for which types, so each kind comes whole. */
    *(.text.*FnOnce9call_once* .text.*drop_in_place*std..fs..File* .text.*drop_in_place*SolveArguments* .text.*drop_slow*)
    *(.text.*4sort6shared5pivot* .text.*18small_sort_general* .text.*insertion_sort_shift_left* .text.*4sort8unstable*)
    *(.text.*dying_next* .text.*5btree*6insert* .text.*5btree*insert_recursing* .text.*std..io..Chain* .text.*itoa..*)
    *(.text.*RF$T*Display* .text.*5eq_by* .text.*spec_advance_by* .text.*6concat* .text.*ZipImpl*3nth*)
    *(.text.*map..Map*4next* .text.*map..Map*4fold* .text.*spec_from_iter*)
    *libc.a:*(.text .text.*)
  }
} INSERT BEFORE .text;

/* The C++ grammar's tables would otherwise part the constants in two. */
SECTIONS {
  .rodata.grammar : { *(.rodata.ts_*) }
} INSERT AFTER .eh_frame;
