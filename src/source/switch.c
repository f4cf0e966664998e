/* Reads which neighbour to run, and which unset variables to fill, before any of the program runs. */

#include <stdio.h>

int ciur_neighbour, ciur_filled;

__attribute__((constructor(101))) static void read_choice(void) {
    FILE *choice = fopen("ciur-choice", "r");
    if (choice && fscanf(choice, "%d %d", &ciur_neighbour, &ciur_filled) == 2) fclose(choice);
}
