// sum.c with room for too few numbers: only a long list shows it.
#include <stdio.h>

#define ROOM 100000

int main(void) {
    static long long numbers[ROOM];
    long long sum = 0;
    for (int i = 0; i < ROOM && scanf("%lld", &numbers[i]) == 1; i++) sum += numbers[i];
    printf("%lld\n", sum);
}
