/* Random numbers that repeat from a seed. */
#pragma once
#include <math.h>
#include <stdint.h>

static uint64_t rng_state;

static float uniform(void) {
    rng_state = rng_state * 6364136223846793005u + 1442695040888963407u;
    return (rng_state >> 40) / (float)(1 << 24);
}

static int random_below(int limit) { return uniform() * limit; }

static void softmax(const float *logits, int size, float *shares) {
    float top = logits[0], total = 0;
    for (int i = 1; i < size; i++) top = fmaxf(top, logits[i]);
    for (int i = 0; i < size; i++) total += shares[i] = expf(fmaxf(logits[i] - top, -30));
    for (int i = 0; i < size; i++) shares[i] /= total;
}

static int sample_index(const float *shares, int size) {
    float left = uniform();
    for (int i = 1; i < size; i++)
        if ((left -= shares[i]) < 0) return i;
    return 0;
}
