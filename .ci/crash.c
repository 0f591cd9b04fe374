/* A solution that crashes as its argument says. Safe Rust cannot. */
#include <string.h>

int main(int count, char **arguments) {
    int *volatile nowhere = NULL;
    volatile int zero = 0;
    if (strcmp(arguments[1], "pointer") == 0) return *nowhere;
    if (strcmp(arguments[1], "division") == 0) return count / zero;
    /* Wine 8 loses the status of a real stack overflow. */
    return (int)0xC00000FD;
}
