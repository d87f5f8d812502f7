/* The network of diarygames/games/enclosures/ai/evaluation.py in floating point, and its gradient.
   The trainer defines LANES. */
#include "../random.h"
#include "features.h"

/* An end's first SLOTS lanes go straight to its moves. Of the shared lanes, the first goes straight to the value. */
enum { SHARED = 32, WIDE = 64 };
static const float POLICY_WEIGHT = 1.0f, SPARSITY = 0.0004f, HUBER = 2.0f;

typedef struct {
    float first[FEATURES][LANES];
    float second[2][LANES][WIDE]; /* for the mover's ends and the other's: SHARED lanes, then SLOTS */
    float bias[SHARED], last[SHARED];
} Network;

/* Adds `activation` times a row to a sum. Written with vectors, because compilers otherwise keep the sum in memory. */
typedef float Vector __attribute__((vector_size(64), aligned(4), may_alias));
static inline void add_row(float *restrict sum, const float *restrict row, float activation, int size) {
    for (int k = 0; k < size / 16; k++) ((Vector *)sum)[k] += activation * ((const Vector *)row)[k];
}

typedef struct { float ends[4][LANES], shared[SHARED], logits[MAX_MOVES], change; } Activations;

/* `change` is how the mover's lead is expected to change by the end of the game. */
static void forward(const Network *net, const Features *input, Activations *pass) {
    float outputs[4 * SLOTS];
    memcpy(pass->shared, net->bias, sizeof pass->shared);
    for (int end = 0; end < input->end_count; end++) {
        float lanes[LANES] = {0}, wide[WIDE] = {0};
        for (int i = 0; i < input->feature_count[end]; i++)
            add_row(lanes, net->first[input->features[end][i]], 1, LANES);
        memcpy(pass->ends[end], lanes, sizeof lanes);
        int active[LANES], active_count = 0;
        for (int k = SLOTS; k < LANES; k++) active[active_count] = k, active_count += pass->ends[end][k] > 0;
        for (int i = 0; i < active_count; i++)
            add_row(wide, net->second[end >= input->movers][active[i]], pass->ends[end][active[i]], WIDE);
        for (int k = 0; k < SHARED; k++) pass->shared[k] += wide[k];
        for (int k = 0; k < SLOTS; k++) outputs[end * SLOTS + k] = pass->ends[end][k] + wide[SHARED + k];
    }
    pass->change = pass->shared[0];
    for (int k = 1; k < SHARED; k++) pass->change += fmaxf(pass->shared[k], 0) * net->last[k];
    for (int i = 0; i < input->move_count; i++) pass->logits[i] = outputs[input->outputs[i]];
}

/* Adds one position's gradient to `grad`, and its squared error and its policy's divergence to `losses`. */
static void backward(const Network *net, const Features *input, float change, const float *policy, Network *grad,
                     double *losses) {
    Activations pass;
    float shares[MAX_MOVES], output_grads[4 * SLOTS] = {0}, wide[WIDE] = {0};
    forward(net, input, &pass);
    softmax(pass.logits, input->move_count, shares);
    for (int i = 0; i < input->move_count; i++) {
        float wanted = policy[input->outputs[i]];
        output_grads[input->outputs[i]] = POLICY_WEIGHT * (shares[i] - wanted);
        if (wanted > 1e-4f) losses[1] += wanted * logf(wanted / shares[i]);
    }
    losses[0] += (pass.change - change) * (pass.change - change);
    float error = wide[0] = 0.5f * fmaxf(-HUBER, fminf(pass.change - change, HUBER));
    for (int k = 1; k < SHARED; k++) {
        wide[k] = pass.shared[k] > 0 ? error * net->last[k] : 0;
        grad->last[k] += error * fmaxf(pass.shared[k], 0);
    }
    for (int k = 0; k < SHARED; k++) grad->bias[k] += wide[k];
    for (int end = 0; end < input->end_count; end++) {
        float lanes[LANES] = {0};
        int is_waiting = end >= input->movers;
        for (int k = 0; k < SLOTS; k++) lanes[k] = wide[SHARED + k] = output_grads[end * SLOTS + k];
        for (int j = SLOTS; j < LANES; j++) {
            float activation = pass.ends[end][j], total = SPARSITY; /* idle lanes cost Python nothing */
            if (activation <= 0) continue;
            for (int k = 0; k < WIDE; k++) total += wide[k] * net->second[is_waiting][j][k];
            add_row(grad->second[is_waiting][j], wide, activation, WIDE);
            lanes[j] = total;
            losses[2] += 1.0 / input->end_count;
        }
        for (int i = 0; i < input->feature_count[end]; i++)
            add_row(grad->first[input->features[end][i]], lanes, 1, LANES);
    }
}
