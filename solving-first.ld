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
  }
} INSERT BEFORE .text;
