/* What a switch leaves the next seat to choose from. It follows diarygames/games/counterpoint/ai/replies.py. */

/* For each free colour, the most that the next seat can threaten and score with the other two. */
typedef struct { int third, trap, taking; } Reply;

static inline int larger(int one, int other) { return one > other ? one : other; }

static inline int offer_of(uint32_t chips, const uint8_t *values, uint32_t holders) {
    int most = 0;
    for (int shape = 0; shape < SHAPES; shape++)
        most = larger(most, pattern_of(chips)->one_away[shape] & holders ? values[shape] : 0);
    return most;
}

static inline int trap_of(uint32_t chips, const uint8_t *values, uint32_t partner) {
    const Pattern *found = pattern_of(chips);
    int most = found->standing < 0 ? 0 : values[found->standing];
    for (int i = 0; i < found->near_count; i++)
        if (!(found->near_places[i] & (FIELD ^ partner)))
            most = larger(most, values[__builtin_ctz(found->near_places[i] >> CELLS)]);
    return most;
}

static void list_replies(const Position *position, int first, int second, Reply replies[3]) {
    for (int colour = 0, size = 0; colour < COLOURS; colour++)
        if (colour != first && colour != second) replies[size++] = (Reply){colour, 0, 0};
    for (int i = 0; i < 3; i++)
        for (int turn = 1; turn < 3; turn++) {
            int own = replies[(i + turn) % 3].third;
            uint32_t partner = position->chips[replies[(i + 3 - turn) % 3].third];
            replies[i].trap = larger(replies[i].trap, trap_of(position->chips[own], position->values[own], partner));
            replies[i].taking = larger(replies[i].taking,
                offer_of(position->chips[own], position->values[own], partner));
        }
}

static inline uint16_t *reply_features(const Position *position, int first, int second, Move move,
    const Reply *replies, uint16_t *out) {
    if (SIDES == 2) return out;
    uint32_t one = position->chips[first] ^ move, other = position->chips[second] ^ move;
    int least = 5, safe = 0, trap = 0, taking = 0;
    for (const Reply *reply = replies; reply < replies + 3; reply++) {
        uint32_t third = position->chips[reply->third];
        int offer = larger(offer_of(one, position->values[first], other | third),
            offer_of(other, position->values[second], one | third));
        offer = larger(offer, offer_of(third, position->values[reply->third], one | other));
        if (offer < least) least = offer;
        if (!offer) safe++, trap = larger(trap, reply->trap), taking = larger(taking, reply->taking);
    }
    if (safe) *out++ = TRAP + 6 * (safe - 1) + trap, *out++ = TAKING + 6 * (safe - 1) + taking;
    else *out++ = FORCED + least - 1;
    return out;
}
