/* The network's features for each open end. A test holds it equal to diarygames/games/enclosures/ai/features.py. */
#include "bitboard.h"

enum {
    SLOTS = 18, RADIUS = 4, WINDOW = 2 * RADIUS + 1, FAR = 6, SPAN = 2 * FAR + 1,
    NEARBY = 0,
    EDGE = NEARBY + WINDOW * WINDOW * 5,
    OTHER_END = EDGE + 4 * 8,
    STOP = OTHER_END + 2 * SPAN * SPAN,
    GAIN = STOP + SLOTS * 2,
    EXPOSED = GAIN + SLOTS * 2 * 7,
    CUT = EXPOSED + SLOTS * 2,
    BEST_GAIN = CUT + SLOTS * 4,
    SAFE_STOPS = BEST_GAIN + 2 * 6,
    THREATS = SAFE_STOPS + 13,
    ENDS_LEFT = THREATS + 2 * 3 * 4,
    BLANK = ENDS_LEFT + 2 * 2 * 3,
    FACE = BLANK + 18,
    FEATURES = FACE + 1 + 3 * 5,
    MAX_FEATURES = 320, MAX_MOVES = 2 * SLOTS,
    REACHED = 1, PASSED = 2,
};

typedef struct { int length, last_open, gains[12]; } Ray;

typedef struct {
    uint16_t movers, end_count, move_count, feature_count[4];
    uint8_t outputs[MAX_MOVES]; /* for each move, end * SLOTS + slot */
    uint16_t features[4][MAX_FEATURES];
} Features;

/* How far a line may run from an end, and how its owner's lead has changed at each point on the way. */
static void trace(const Bitboard *board, int seat, int start, int direction, Ray *ray) {
    int step = STEP[direction], limit = room(board, start, direction), length = 0, last_open = 0;
    while (length < limit && !(board->marks[start + length * step] & 0x11 << direction)) {
        length++;
        if (board->marks[start + length * step]) continue;
        last_open = length;
        if (length >= LONGEST) break;
    }
    ray->length = length = last_open > LONGEST ? last_open : least(length, LONGEST);
    ray->last_open = last_open;
    Squares green[4], shadow = board->shadows[index_of(start)];
    memcpy(green, board->green, sizeof green);
    Face pieces[24];
    int piece_count = 0, gain = 0;
    for (int distance = 1; distance <= length; distance++) {
        int point = start + distance * step, square = follow(board, point - step, direction, seat, &shadow, green);
        if (board->marks[point]) {
            Face face = board->faces[board->labels[square]];
            for (int i = 0; i < piece_count; i++)
                if (pieces[i].squares >> square & 1) face = pieces[i];
            Squares inside = face.squares & (shadow ^ board->shadows[index_of(point)]), rest = face.squares ^ inside;
            gain += (pieces[piece_count++] = (Face){inside, owner_of(inside, green)}).owner;
            gain += (pieces[piece_count++] = (Face){rest, owner_of(rest, green)}).owner - face.owner;
            shadow = board->shadows[index_of(point)];
        }
        ray->gains[distance] = seat ? -gain : gain;
    }
}

/* Marks the points that a ray reaches, and those that it could pass through and stay open. */
static void mark_threats(const Bitboard *board, int start, int direction, const Ray *ray, uint8_t *threats) {
    int step = STEP[direction], passes = ray->last_open - 1;
    if (ray->last_open >= LONGEST && ray->last_open < room(board, start, direction)
        && !board->marks[start + (ray->last_open + 1) * step]) passes++;
    for (int distance = 1; distance <= ray->length; distance++)
        threats[start + distance * step] |= distance <= passes ? REACHED | PASSED : REACHED;
}

static inline int threat_level(int threat) { return (threat + 1) / 2; }

static uint16_t *nearby_features(const Bitboard *board, int seat, End end, int left, uint16_t *out) {
    for (int ahead = -RADIUS, feature = NEARBY; ahead <= RADIUS; ahead++)
        for (int aside = -RADIUS; aside <= RADIUS; aside++, feature += 5) {
            int marks = board->marks[end.point + ahead * STEP[end.heading] + aside * STEP[left]];
            int own = marks >> 4 * seat, other = marks >> 4 * !seat;
            *out = feature, out += marks != 0;
            *out = feature + 1, out += own >> end.heading & 1;
            *out = feature + 2, out += other >> end.heading & 1;
            *out = feature + 3, out += own >> left & 1;
            *out = feature + 4, out += other >> left & 1;
        }
    return out;
}

static uint16_t *place_features(const Bitboard *board, int seat, End end, int left, uint16_t *out) {
    const int around[4] = {end.heading, left, end.heading ^ 2, left ^ 2};
    for (int i = 0; i < 4; i++) *out++ = EDGE + i * 8 + least(room(board, end.point, around[i]), 7);
    for (int owner = 0; owner < 2; owner++)
        for (int i = 0; i < board->end_count[owner]; i++) {
            int other = board->ends[owner][i].point;
            if (other == end.point) continue;
            int ahead = clamp(room(board, end.point, end.heading) - room(board, other, end.heading), -FAR, FAR);
            int aside = clamp(room(board, end.point, left) - room(board, other, left), -FAR, FAR);
            *out++ = OTHER_END + ((owner != seat) * SPAN + ahead + FAR) * SPAN + aside + FAR;
        }
    int last = board->size - 2, square = least(row_of(end.point), last) * ROW + least(col_of(end.point), last);
    Face face = board->faces[board->labels[square]];
    int size = least(31 - __builtin_clz(count(face.squares)), 6);
    *out++ = face.squares & OUTSIDE ? FACE : FACE + 1 + ((seat
        ? -face.owner : face.owner) + 1) * 5 + clamp(size - 2, 0, 4);
    *out++ = BLANK + board->blank / 8;
    return out;
}

/* Fills in the features, the mover's ends first, and the legal lines. `mirrored` swaps left and right. */
static void extract_features(const Bitboard *board, int mirrored, Features *input, Line *lines) {
    const int turns[3] = {0, mirrored ? 3 : 1, mirrored ? 1 : 3};
    Ray rays[2][2][3];
    uint8_t threats[2][POINTS] = {0};
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < board->end_count[seat]; i++)
            for (int turn = 0; turn < 3; turn++) {
                End end = board->ends[seat][i];
                int direction = (end.heading + turns[turn]) % 4;
                trace(board, seat, end.point, direction, &rays[seat][i][turn]);
                mark_threats(board, end.point, direction, &rays[seat][i][turn], threats[!seat]);
            }
    input->movers = board->end_count[board->seat];
    input->end_count = input->move_count = 0;
    for (int is_waiting = 0; is_waiting < 2; is_waiting++) {
        int seat = board->seat ^ is_waiting, ends = board->end_count[seat];
        for (int i = 0; i < ends; i++) {
            End end = board->ends[seat][i];
            int left = (end.heading + turns[1]) % 4, best = -2, safe = 0;
            uint16_t *first = input->features[input->end_count];
            uint16_t *out = place_features(board, seat, end, left, nearby_features(board, seat, end, left, first));
            for (int turn = 0; turn < 3; turn++) {
                const Ray *ray = &rays[seat][i][turn];
                int direction = (end.heading + turns[turn]) % 4, step = STEP[direction];
                for (int distance = 1; distance <= ray->length; distance++) {
                    int point = end.point + distance * step, marks = board->marks[point];
                    int slot = turn * 6 + least(distance, 6) - 1, gain = ray->gains[distance];
                    if (distance <= LONGEST || !marks) {
                        *out++ = STOP + slot * 2 + !marks;
                        if (!is_waiting) {
                            lines[input->move_count] = (Line){end.point, direction, distance};
                            input->outputs[input->move_count++] = i * SLOTS + slot;
                        }
                    }
                    if (marks) {
                        int lands = distance < ray->length && !board->marks[point + step];
                        *out++ = GAIN + (slot * 2 + lands) * 7 + clamp(gain, -3, 3) + 3;
                        if (__builtin_popcount(marks) == 1)
                            *out++ = CUT + slot * 4 + 2 * !(marks & 15 << 4 * seat) + (distance < ray->last_open);
                    } else {
                        int threat = threat_level(threats[seat][point]);
                        if (threat) *out++ = EXPOSED + slot * 2 + threat - 1;
                        safe += threat < 2;
                        if (clamp(gain, -1, 3) > best) best = clamp(gain, -1, 3);
                    }
                }
            }
            int partner = ends == 2 ? threat_level(threats[seat][board->ends[seat][!i].point]) : 3;
            *out++ = BEST_GAIN + is_waiting * 6 + best + 2;
            *out++ = SAFE_STOPS + least(safe, 12);
            *out++ = THREATS + (is_waiting * 3 + threat_level(threats[seat][end.point])) * 4 + partner;
            *out++ = ENDS_LEFT + (is_waiting * 2 + ends - 1) * 3 + board->end_count[!seat];
            input->feature_count[input->end_count++] = out - first;
        }
    }
}
