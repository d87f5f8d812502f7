/* The search of diarygames/search/tree.py without its transpositions, because these trees are small.
   diarygames/search/evaluator.py describes the parameters.

   selfplay.c first defines SIDES, MOST_MOVES, the types Network, Position and Move, and `play` and `lead`.
   Values are the points that each side can expect to finish with. */
#include <string.h>
#include "../random.h"

typedef struct {
    float c_puct, policy_temperature, first_play_reduction, confidence_margin, backup_sharpness;
    int positions;
} SearchParameters;

typedef struct Node {
    int seat, visits, move_count, child_count, solved;
    float own_estimate[SIDES], values[SIDES];
    float value; /* the lead of the seat that moved here */
    Move moves[MAX_MOVES];
    float ratings[MAX_MOVES], priors[MAX_MOVES]; /* in points; in order once the node has a child */
    struct Node *children[MAX_MOVES];
} Node;

/* The game fills in `own_estimate`, and unless it is over `seat`, `moves`, `ratings` and `move_count`. */
static void evaluate(const Network *net, const Position *position, Node *node);

enum { MAX_NODES = 1 << 14, MAX_DEPTH = 256 };
static Node nodes[MAX_NODES];
static int node_count;

static Node *new_node(const Network *net, const Position *position, int mover) {
    Node *node = &nodes[node_count++];
    node->visits = 1;
    node->move_count = node->child_count = 0;
    evaluate(net, position, node);
    node->solved = !node->move_count;
    memcpy(node->values, node->own_estimate, sizeof node->values);
    node->value = lead(node->values, mover);
    return node;
}

static void load_policy(Node *node, const SearchParameters *parameters) {
    Move moves[MAX_MOVES];
    float ratings[MAX_MOVES], logits[MAX_MOVES];
    memcpy(moves, node->moves, sizeof moves);
    memcpy(ratings, node->ratings, sizeof ratings);
    for (int i = 0; i < node->move_count; i++) {
        int rank = 0;
        for (int j = 0; j < node->move_count; j++)
            rank += (ratings[j] > ratings[i]) | ((ratings[j] == ratings[i]) & (j < i));
        node->moves[rank] = moves[i];
        node->ratings[rank] = ratings[i];
        logits[rank] = ratings[i] / parameters->policy_temperature;
    }
    softmax(logits, node->move_count, node->priors);
}

static int select_move(const Node *node, const SearchParameters *parameters) {
    float exploration_weight = parameters->c_puct * sqrtf(node->visits), best = -1e9f;
    int chosen = node->child_count;
    if (chosen < node->move_count)
        best = lead(node->values, node->seat)
            - parameters->first_play_reduction * (node->ratings[0] - node->ratings[chosen])
             + exploration_weight * node->priors[chosen];
    for (int i = 0; i < node->child_count; i++) {
        const Node *child = node->children[i];
        float score = child->value + exploration_weight * node->priors[i] / (1 + child->visits);
        if (!child->solved && score > best) best = score, chosen = i;
    }
    return chosen;
}

static void back_up(Node *node, const SearchParameters *parameters, int mover) {
    const Node *proven = 0;
    float totals[SIDES], weights = 1, best = -1e9f;
    for (int i = 0; i < node->child_count; i++)
        if (!node->children[i]->solved) best = fmaxf(best, node->children[i]->value);
    memcpy(totals, node->own_estimate, sizeof totals);
    node->visits++;
    node->solved = node->child_count == node->move_count;
    for (int i = 0; i < node->child_count; i++) {
        const Node *child = node->children[i];
        if (child->solved) {
            if (!proven || child->value > proven->value) proven = child;
            continue;
        }
        float weight = child->visits * expf(parameters->backup_sharpness * (child->value - best));
        for (int side = 0; side < SIDES; side++) totals[side] += weight * child->values[side];
        weights += weight;
        node->solved = 0;
    }
    for (int side = 0; side < SIDES; side++) node->values[side] = totals[side] / weights;
    if (proven && (node->solved || proven->value > lead(node->values, node->seat)))
        memcpy(node->values, proven->values, sizeof node->values);
    node->value = lead(node->values, mover);
}

/* The root's first `breadth` moves are each tried at least once. */
static Node *search(const Network *net, const SearchParameters *parameters, const Position *start, int breadth) {
    node_count = 0;
    Node *root = new_node(net, start, 0), *path[MAX_DEPTH];
    while (node_count <= parameters->positions && !root->solved) {
        Position position = *start;
        int depth = 0;
        for (Node *node = root;;) {
            path[depth++] = node;
            if (!node->child_count) load_policy(node, parameters);
            int untried = node == root && root->child_count < breadth && root->child_count < root->move_count;
            int chosen = untried ? root->child_count : select_move(node, parameters);
            play(&position, node->moves[chosen]);
            if (chosen == node->child_count) {
                node->children[node->child_count++] = new_node(net, &position, node->seat);
                break;
            }
            node = node->children[chosen];
        }
        while (depth--) back_up(path[depth], parameters, depth ? path[depth - 1]->seat : 0);
    }
    return root;
}

/* A move's lead, less a margin for how little it was searched. */
static float lower_bound(const Node *root, const SearchParameters *parameters, int move) {
    const Node *child = root->children[move];
    return child->value - (child->solved ? 0 : parameters->confidence_margin / sqrtf(child->visits));
}

static int best_move(const Node *root, const SearchParameters *parameters) {
    int best = 0;
    for (int i = 1; i < root->child_count; i++)
        if (lower_bound(root, parameters, i) > lower_bound(root, parameters, best)) best = i;
    return best;
}

/* For each move tried, its share in the softmax of the lower bounds. */
static void softmax_of_values(const Node *root, const SearchParameters *parameters, float temperature, float *shares) {
    float logits[MAX_MOVES];
    for (int i = 0; i < root->child_count; i++) logits[i] = lower_bound(root, parameters, i) / temperature;
    softmax(logits, root->child_count, shares);
}
