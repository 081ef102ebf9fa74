// HUSTOJ passes INPUT ANSWER OUTPUT, and the testlib program above wants INPUT OUTPUT ANSWER.
__attribute__((constructor)) static void gridwaveAsHustoj(int argc, char **argv) {
    if (argc <= 3) return;
    char *answer = argv[2];
    argv[2] = argv[3];
    argv[3] = answer;
}
