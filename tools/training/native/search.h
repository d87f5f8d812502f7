/* The search of diarygames/search/tree.py, for two seats. Values are Green's final lead. */
#include "network.h"

typedef struct { float curiosity, doubt, caution; int positions; } Style;

typedef struct Node {
    int sign, visits, move_count, child_count, unsolved, solved;
    float guess, value;
    Line lines[MOST_MOVES];
    uint8_t outputs[MOST_MOVES];
    float priors[MOST_MOVES], regrets[MOST_MOVES];
    struct Node *children[MOST_MOVES];
} Node;

enum { MOST_NODES = 1 << 15 };
static Node nodes[MOST_NODES];
static int node_count;

static Node *appraise(const Network *net, const Paper *paper) {
    Node *node = &nodes[node_count++];
    node->sign = paper->seat ? -1 : 1;
    node->visits = 1;
    node->move_count = node->child_count = 0;
    node->guess = node->value = paper->lead;
    if ((node->solved = is_over(paper))) return node;
    Sight sight;
    Pass pass;
    Line lines[MOST_MOVES];
    float sorted[MOST_MOVES];
    see(paper, 0, &sight, lines);
    forward(net, &sight, &pass);
    node->guess = node->value += node->sign * pass.change;
    node->move_count = sight.move_count;
    for (int i = 0; i < sight.move_count; i++) {
        int rank = 0;
        for (int j = 0; j < sight.move_count; j++)
            rank += (pass.logits[j] > pass.logits[i]) | ((pass.logits[j] == pass.logits[i]) & (j < i));
        sorted[rank] = pass.logits[i];
        node->lines[rank] = lines[i];
        node->outputs[rank] = sight.outputs[i];
    }
    for (int i = 0; i < sight.move_count; i++) node->regrets[i] = sorted[0] - sorted[i];
    softmax(sorted, sight.move_count, node->priors);
    return node;
}

static int select_move(const Node *node, const Style *style) {
    float urge = style->curiosity * sqrtf(node->visits), best = -1e9f;
    int chosen = node->child_count;
    if (chosen < node->move_count)
        best = node->sign * node->value - style->doubt * node->regrets[chosen] + urge * node->priors[chosen];
    for (int i = 0; i < node->child_count; i++) {
        const Node *child = node->children[i];
        float score = node->sign * child->value + urge * node->priors[i] / (1 + child->visits);
        if (!child->solved && score > best) best = score, chosen = i;
    }
    return chosen;
}

static void update(Node *node) {
    float total = node->guess, weights = 1, proven = -1e9f;
    node->visits++;
    node->solved = node->child_count == node->move_count;
    for (int i = 0; i < node->child_count; i++) {
        const Node *child = node->children[i];
        if (child->solved) {
            proven = fmaxf(proven, node->sign * child->value);
        } else {
            float weight = child->visits;
            total += weight * child->value;
            weights += weight;
            node->solved = 0;
        }
    }
    node->value = node->sign * (node->solved ? proven : fmaxf(proven, node->sign * total / weights));
}

/* Each of the root's moves is tried at least once, so that all of them have a value to learn from. */
static Node *search(const Network *net, const Style *style, const Paper *start) {
    node_count = 0;
    Node *root = appraise(net, start), *path[160];
    while (node_count <= style->positions && !root->solved) {
        Paper paper = *start;
        int depth = 0;
        for (Node *node = root;;) {
            path[depth++] = node;
            int untried = node == root && root->child_count < root->move_count;
            int chosen = untried ? root->child_count : select_move(node, style);
            play(&paper, node->lines[chosen]);
            if (chosen == node->child_count) {
                node->children[node->child_count++] = appraise(net, &paper);
                break;
            }
            node = node->children[chosen];
        }
        while (depth--) update(path[depth]);
    }
    return root;
}

/* A move's value for the mover, less a margin for how little it was searched. */
static float assured(const Node *root, const Style *style, int move) {
    const Node *child = root->children[move];
    return root->sign * child->value - (child->solved ? 0 : style->caution / sqrtf(child->visits));
}

static int best_move(const Node *root, const Style *style) {
    int best = 0;
    for (int i = 1; i < root->child_count; i++)
        if (assured(root, style, i) > assured(root, style, best)) best = i;
    return best;
}
