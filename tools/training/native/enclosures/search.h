/* The search of diarygames/search/tree.py for either game, without its transpositions: these trees are small.

   The game first defines SIDES, MOST_MOVES, the types Network, Position and Move, and `play` and `lead`.
   Values are the points that each side can expect to finish with. */
#include <string.h>
#include "../random.h"

typedef struct { float curiosity, focus, doubt, caution, keenness; int positions; } Style;

typedef struct Node {
    int seat, visits, move_count, child_count, solved;
    float guess[SIDES], values[SIDES];
    float worth; /* the lead of the seat that moved here */
    Move moves[MOST_MOVES];
    float ratings[MOST_MOVES], priors[MOST_MOVES]; /* in points; in order once the node has a child */
    struct Node *children[MOST_MOVES];
} Node;

/* The game fills in `guess`, and unless it is over `seat`, `moves`, `ratings` and `move_count`. */
static void appraise(const Network *net, const Position *position, Node *node);

enum { MOST_NODES = 1 << 14, DEEPEST = 256 };
static Node nodes[MOST_NODES];
static int node_count;

static Node *new_node(const Network *net, const Position *position, int mover) {
    Node *node = &nodes[node_count++];
    node->visits = 1;
    node->move_count = node->child_count = 0;
    appraise(net, position, node);
    node->solved = !node->move_count;
    memcpy(node->values, node->guess, sizeof node->values);
    node->worth = lead(node->values, mover);
    return node;
}

static void list_moves(Node *node, const Style *style) {
    Move moves[MOST_MOVES];
    float ratings[MOST_MOVES], logits[MOST_MOVES];
    memcpy(moves, node->moves, sizeof moves);
    memcpy(ratings, node->ratings, sizeof ratings);
    for (int i = 0; i < node->move_count; i++) {
        int rank = 0;
        for (int j = 0; j < node->move_count; j++) rank += (ratings[j] > ratings[i]) | ((ratings[j] == ratings[i]) & (j < i));
        node->moves[rank] = moves[i];
        node->ratings[rank] = ratings[i];
        logits[rank] = ratings[i] / style->focus;
    }
    softmax(logits, node->move_count, node->priors);
}

static int select_move(const Node *node, const Style *style) {
    float urge = style->curiosity * sqrtf(node->visits), best = -1e9f;
    int chosen = node->child_count;
    if (chosen < node->move_count)
        best = lead(node->values, node->seat) - style->doubt * (node->ratings[0] - node->ratings[chosen])
             + urge * node->priors[chosen];
    for (int i = 0; i < node->child_count; i++) {
        const Node *child = node->children[i];
        float score = child->worth + urge * node->priors[i] / (1 + child->visits);
        if (!child->solved && score > best) best = score, chosen = i;
    }
    return chosen;
}

static void update(Node *node, const Style *style, int mover) {
    const Node *proven = 0;
    float totals[SIDES], weights = 1, best = -1e9f;
    for (int i = 0; i < node->child_count; i++)
        if (!node->children[i]->solved) best = fmaxf(best, node->children[i]->worth);
    memcpy(totals, node->guess, sizeof totals);
    node->visits++;
    node->solved = node->child_count == node->move_count;
    for (int i = 0; i < node->child_count; i++) {
        const Node *child = node->children[i];
        if (child->solved) {
            if (!proven || child->worth > proven->worth) proven = child;
            continue;
        }
        float weight = child->visits * expf(style->keenness * (child->worth - best));
        for (int side = 0; side < SIDES; side++) totals[side] += weight * child->values[side];
        weights += weight;
        node->solved = 0;
    }
    for (int side = 0; side < SIDES; side++) node->values[side] = totals[side] / weights;
    if (proven && (node->solved || proven->worth > lead(node->values, node->seat)))
        memcpy(node->values, proven->values, sizeof node->values);
    node->worth = lead(node->values, mover);
}

/* The root's first `breadth` moves are each tried at least once. */
static Node *search(const Network *net, const Style *style, const Position *start, int breadth) {
    node_count = 0;
    Node *root = new_node(net, start, 0), *path[DEEPEST];
    while (node_count <= style->positions && !root->solved) {
        Position position = *start;
        int depth = 0;
        for (Node *node = root;;) {
            path[depth++] = node;
            if (!node->child_count) list_moves(node, style);
            int untried = node == root && root->child_count < breadth && root->child_count < root->move_count;
            int chosen = untried ? root->child_count : select_move(node, style);
            play(&position, node->moves[chosen]);
            if (chosen == node->child_count) {
                node->children[node->child_count++] = new_node(net, &position, node->seat);
                break;
            }
            node = node->children[chosen];
        }
        while (depth--) update(path[depth], style, depth ? path[depth - 1]->seat : 0);
    }
    return root;
}

/* A move's lead, less a margin for how little it was searched. */
static float assured(const Node *root, const Style *style, int move) {
    const Node *child = root->children[move];
    return child->worth - (child->solved ? 0 : style->caution / sqrtf(child->visits));
}

static int best_move(const Node *root, const Style *style) {
    int best = 0;
    for (int i = 1; i < root->child_count; i++)
        if (assured(root, style, i) > assured(root, style, best)) best = i;
    return best;
}

/* For each move tried, a share that falls to a third with every `spread` points that it loses. */
static void share_out(const Node *root, const Style *style, float spread, float *shares) {
    float logits[MOST_MOVES];
    for (int i = 0; i < root->child_count; i++) logits[i] = assured(root, style, i) / spread;
    softmax(logits, root->child_count, shares);
}
