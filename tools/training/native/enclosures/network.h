/* The network of diarygames/games/enclosures/ai/evaluation.py in floating point, and its gradient.
   The trainer defines LANES. */
#include "../random.h"
#include "features.h"

/* An end's first SLOTS lanes go straight to its moves. Of the mixed lanes, the first goes straight to the value. */
enum { MIXED = 32, WIDE = 64 };
static const float POLICY_WEIGHT = 1.0f, SPARSITY = 0.0004f, HUBER = 2.0f;

typedef struct {
    float first[FEATURES][LANES];
    float second[2][LANES][WIDE]; /* for the mover's ends and the other's: MIXED lanes, then SLOTS */
    float bias[MIXED], last[MIXED];
} Network;

/* Adds `level` times a row to a sum. Written with vectors, because compilers otherwise keep the sum in memory. */
typedef float Vector __attribute__((vector_size(64), aligned(4), may_alias));
static inline void add_row(float *restrict sum, const float *restrict row, float level, int size) {
    for (int k = 0; k < size / 16; k++) ((Vector *)sum)[k] += level * ((const Vector *)row)[k];
}

typedef struct { float ends[4][LANES], mixed[MIXED], logits[MOST_MOVES], change; } Pass;

/* `change` is how the mover's lead is expected to change by the end of the game. */
static void forward(const Network *net, const Sight *sight, Pass *pass) {
    float outputs[4 * SLOTS];
    memcpy(pass->mixed, net->bias, sizeof pass->mixed);
    for (int end = 0; end < sight->end_count; end++) {
        float lanes[LANES] = {0}, wide[WIDE] = {0};
        for (int i = 0; i < sight->feature_count[end]; i++) add_row(lanes, net->first[sight->features[end][i]], 1, LANES);
        memcpy(pass->ends[end], lanes, sizeof lanes);
        int active[LANES], active_count = 0;
        for (int k = SLOTS; k < LANES; k++) active[active_count] = k, active_count += pass->ends[end][k] > 0;
        for (int i = 0; i < active_count; i++)
            add_row(wide, net->second[end >= sight->movers][active[i]], pass->ends[end][active[i]], WIDE);
        for (int k = 0; k < MIXED; k++) pass->mixed[k] += wide[k];
        for (int k = 0; k < SLOTS; k++) outputs[end * SLOTS + k] = pass->ends[end][k] + wide[MIXED + k];
    }
    pass->change = pass->mixed[0];
    for (int k = 1; k < MIXED; k++) pass->change += fmaxf(pass->mixed[k], 0) * net->last[k];
    for (int i = 0; i < sight->move_count; i++) pass->logits[i] = outputs[sight->outputs[i]];
}

/* Adds one position's gradient to `slope`, and its squared error and its policy's divergence to `losses`. */
static void backward(const Network *net, const Sight *sight, float change, const float *policy, Network *slope,
                     double *losses) {
    Pass pass;
    float shares[MOST_MOVES], output_slopes[4 * SLOTS] = {0}, wide[WIDE] = {0};
    forward(net, sight, &pass);
    softmax(pass.logits, sight->move_count, shares);
    for (int i = 0; i < sight->move_count; i++) {
        float wanted = policy[sight->outputs[i]];
        output_slopes[sight->outputs[i]] = POLICY_WEIGHT * (shares[i] - wanted);
        if (wanted > 1e-4f) losses[1] += wanted * logf(wanted / shares[i]);
    }
    losses[0] += (pass.change - change) * (pass.change - change);
    float error = wide[0] = 0.5f * fmaxf(-HUBER, fminf(pass.change - change, HUBER));
    for (int k = 1; k < MIXED; k++) {
        wide[k] = pass.mixed[k] > 0 ? error * net->last[k] : 0;
        slope->last[k] += error * fmaxf(pass.mixed[k], 0);
    }
    for (int k = 0; k < MIXED; k++) slope->bias[k] += wide[k];
    for (int end = 0; end < sight->end_count; end++) {
        float lanes[LANES] = {0};
        int waits = end >= sight->movers;
        for (int k = 0; k < SLOTS; k++) lanes[k] = wide[MIXED + k] = output_slopes[end * SLOTS + k];
        for (int j = SLOTS; j < LANES; j++) {
            float level = pass.ends[end][j], total = SPARSITY; /* idle lanes cost Python nothing */
            if (level <= 0) continue;
            for (int k = 0; k < WIDE; k++) total += wide[k] * net->second[waits][j][k];
            add_row(slope->second[waits][j], wide, level, WIDE);
            lanes[j] = total;
            losses[2] += 1.0 / sight->end_count;
        }
        for (int i = 0; i < sight->feature_count[end]; i++) add_row(slope->first[sight->features[end][i]], lanes, 1, LANES);
    }
}
