/* Self-play and learning for Enclosures, called from tools/training/enclosures.py. */
#include "network.h"

enum { SIDES = 2 };
typedef Bitboard Position;
typedef struct { Line line; int output; } Move;

static inline float lead(const float *values, int seat) { return values[seat] - values[!seat]; }
static inline void play(Bitboard *board, Move move) { play_line(board, move.line); }

#include "search.h"

static const float POLICY_TEMPERATURE = 0.5f, PLAY_TEMPERATURE = 0.15f, LAMBDA = 0.7f, RANDOM_MOVE_RATE = 0.02f;

/* A position as it is and mirrored, with what the network should say of it. */
typedef struct { Features inputs[2]; float change, policy[MAX_MOVES]; } Sample;

const int sample_bytes = sizeof(Sample);

static void evaluate(const Network *net, const Bitboard *board, Node *node) {
    node->own_estimate[0] = board->lead;
    node->own_estimate[1] = 0;
    if (is_over(board)) return;
    Features input;
    Activations pass;
    Line lines[MAX_MOVES];
    extract_features(board, 0, &input, lines);
    forward(net, &input, &pass);
    node->own_estimate[node->seat = board->seat] += pass.change;
    node->move_count = input.move_count;
    for (int i = 0; i < input.move_count; i++) {
        node->moves[i] = (Move){lines[i], input.outputs[i]};
        node->ratings[i] = POLICY_TEMPERATURE * pass.logits[i];
    }
}

static void draw_random_cross(Bitboard *board, int size) {
    for (;;) {
        int col = random_below(size), row = random_below(size), arms[4];
        for (int i = 0; i < 4; i++) arms[i] = 1 + random_below(4);
        if (arms[0] + arms[2] > LONGEST || arms[1] + arms[3] > LONGEST) continue;
        if (col + arms[0] >= size || row + arms[1] >= size || col < arms[2] || row < arms[3]) continue;
        draw_opening_cross(board, size, point_at(col, row), random_below(2), arms);
        return;
    }
}

static int mirror(int output) {
    int turn = output % SLOTS / 6;
    return output + (turn == 1 ? 6 : turn == 2 ? -6 : 0);
}

/* Plays one game into the ring of samples, from `next` on, and returns its length. */
static int play_game(const Network *net, const SearchParameters *parameters, Sample *ring, int capacity, long next) {
    Bitboard board;
    Line lines[MAX_MOVES];
    struct { float best, played; int lead, sign; } turns[160];
    int length = 0, roll = random_below(10);
    draw_random_cross(&board, roll == 0 ? 8 : roll == 1 ? 10 : 12);
    for (; !is_over(&board); length++) {
        Sample *sample = &ring[(next + length) % capacity];
        const Node *root = search(net, parameters, &board, MAX_MOVES);
        float shares[MAX_MOVES];
        for (int side = 0; side < 2; side++) extract_features(&board, side, &sample->inputs[side], lines);
        softmax_of_values(root, parameters, POLICY_TEMPERATURE, shares);
        for (int i = 0; i < root->move_count; i++) sample->policy[root->moves[i].output] = shares[i];
        softmax_of_values(root, parameters, PLAY_TEMPERATURE, shares);
        int chosen = uniform() < RANDOM_MOVE_RATE
            ? random_below(root->move_count) : sample_index(shares, root->move_count);
        turns[length].best = lead(root->children[best_move(root, parameters)]->values, 0);
        turns[length].played = lead(root->children[chosen]->values, 0);
        turns[length].lead = board.lead;
        turns[length].sign = board.seat ? -1 : 1;
        play(&board, root->moves[chosen]);
    }
    /* TD(lambda), in which a move that was known to be worse does not count against its position. */
    float outcome = board.lead;
    for (int turn = length; turn--;) {
        outcome = turns[turn].best + LAMBDA * (outcome - turns[turn].played);
        ring[(next + turn) % capacity].change = turns[turn].sign * (outcome - turns[turn].lead);
    }
    return length;
}

/* Returns the number of samples made so far, `made` of them before this call. */
long self_play(const Network *net, const SearchParameters *parameters, Sample *ring, int capacity, long made,
    int games, uint64_t seed) {
    rng_state = seed;
    while (games--) made += play_game(net, parameters, ring, capacity, made);
    return made;
}

/* The gradient summed over the chosen samples; an odd choice is mirrored. */
void gradient(const Network *net, const Sample *ring, const int64_t *choices, int size, Network *grad, double *losses) {
    memset(grad, 0, sizeof *grad);
    for (int i = 0; i < size; i++) {
        const Sample *sample = &ring[choices[i] / 2];
        float policy[MAX_MOVES];
        int mirrored = choices[i] % 2;
        if (i + 1 < size)
            for (unsigned at = 0; at < sizeof(Features); at += 64)
                __builtin_prefetch((const char *)&ring[choices[i + 1] / 2].inputs[choices[i + 1] % 2] + at);
        for (int k = 0; k < MAX_MOVES; k++) policy[mirrored ? mirror(k) : k] = sample->policy[k];
        backward(net, &sample->inputs[mirrored], sample->change, policy, grad, losses);
    }
}

/* For the tests. It draws the opening cross and `size` lines (col, row, direction, length), and returns the expected
   change in the mover's lead. It fills in each end's feature counts, and each legal line's rating by its two points. */
float inspect(const Network *net, const int32_t *cross, const int32_t *moves, int size, int32_t counts[4][FEATURES],
              float ratings[12 * 12][12 * 12]) {
    Bitboard board;
    Features input;
    Line lines[MAX_MOVES];
    Node node;
    draw_opening_cross(&board, cross[0], point_at(cross[1], cross[2]), cross[3], cross + 4);
    for (; size--; moves += 4) play_line(&board, (Line){point_at(moves[0], moves[1]), moves[2], moves[3]});
    extract_features(&board, 0, &input, lines);
    for (int end = 0; end < input.end_count; end++)
        for (int i = 0; i < input.feature_count[end]; i++) counts[end][input.features[end][i]]++;
    evaluate(net, &board, &node);
    for (int i = 0; i < node.move_count; i++) {
        Line line = node.moves[i].line;
        ratings[index_of(line.point)][index_of(line.point + line.length * STEP[line.direction])] = node.ratings[i];
    }
    return lead(node.own_estimate, board.seat) - (board.seat ? -board.lead : board.lead);
}
