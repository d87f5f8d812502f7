/* What the network sees of each open end. A test holds it equal to diarygames/games/enclosures/ai/features.py. */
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
    MOST_FEATURES = 320, MOST_MOVES = 2 * SLOTS,
    REACHED = 1, PASSED = 2,
};

typedef struct { int length, last_open, gains[12]; } Ray;

typedef struct {
    uint16_t movers, end_count, move_count, feature_count[4];
    uint8_t outputs[MOST_MOVES]; /* for each move, end * SLOTS + slot */
    uint16_t features[4][MOST_FEATURES];
} Sight;

/* How far a line may run from an end, and how its owner's lead has changed at each point on the way. */
static void trace(const Paper *paper, int seat, int start, int direction, Ray *ray) {
    int step = STEP[direction], limit = room(paper, start, direction), length = 0, last_open = 0;
    while (length < limit && !(paper->marks[start + length * step] & 0x11 << direction)) {
        length++;
        if (paper->marks[start + length * step]) continue;
        last_open = length;
        if (length >= LINE) break;
    }
    ray->length = length = last_open > LINE ? last_open : least(length, LINE);
    ray->last_open = last_open;
    Squares green[4], shadow = paper->shadows[index_of(start)];
    memcpy(green, paper->green, sizeof green);
    Face pieces[24];
    int piece_count = 0, gain = 0;
    for (int distance = 1; distance <= length; distance++) {
        int point = start + distance * step, square = follow(paper, point - step, direction, seat, &shadow, green);
        if (paper->marks[point]) {
            Face face = paper->faces[paper->labels[square]];
            for (int i = 0; i < piece_count; i++)
                if (pieces[i].squares >> square & 1) face = pieces[i];
            Squares inside = face.squares & (shadow ^ paper->shadows[index_of(point)]), rest = face.squares ^ inside;
            gain += (pieces[piece_count++] = (Face){inside, owner_of(inside, green)}).owner;
            gain += (pieces[piece_count++] = (Face){rest, owner_of(rest, green)}).owner - face.owner;
            shadow = paper->shadows[index_of(point)];
        }
        ray->gains[distance] = seat ? -gain : gain;
    }
}

/* Marks the points that a ray reaches, and those that it could pass through and stay open. */
static void mark_threats(const Paper *paper, int start, int direction, const Ray *ray, uint8_t *threats) {
    int step = STEP[direction], passes = ray->last_open - 1;
    if (ray->last_open >= LINE && ray->last_open < room(paper, start, direction)
        && !paper->marks[start + (ray->last_open + 1) * step]) passes++;
    for (int distance = 1; distance <= ray->length; distance++)
        threats[start + distance * step] |= distance <= passes ? REACHED | PASSED : REACHED;
}

static inline int threat_level(int threat) { return (threat + 1) / 2; }

static uint16_t *see_nearby(const Paper *paper, int seat, End end, int left, uint16_t *out) {
    for (int ahead = -RADIUS, feature = NEARBY; ahead <= RADIUS; ahead++)
        for (int aside = -RADIUS; aside <= RADIUS; aside++, feature += 5) {
            int marks = paper->marks[end.point + ahead * STEP[end.heading] + aside * STEP[left]];
            int own = marks >> 4 * seat, other = marks >> 4 * !seat;
            *out = feature, out += marks != 0;
            *out = feature + 1, out += own >> end.heading & 1;
            *out = feature + 2, out += other >> end.heading & 1;
            *out = feature + 3, out += own >> left & 1;
            *out = feature + 4, out += other >> left & 1;
        }
    return out;
}

static uint16_t *see_places(const Paper *paper, int seat, End end, int left, uint16_t *out) {
    const int around[4] = {end.heading, left, end.heading ^ 2, left ^ 2};
    for (int i = 0; i < 4; i++) *out++ = EDGE + i * 8 + least(room(paper, end.point, around[i]), 7);
    for (int owner = 0; owner < 2; owner++)
        for (int i = 0; i < paper->end_count[owner]; i++) {
            int other = paper->ends[owner][i].point;
            if (other == end.point) continue;
            int ahead = clamp(room(paper, end.point, end.heading) - room(paper, other, end.heading), -FAR, FAR);
            int aside = clamp(room(paper, end.point, left) - room(paper, other, left), -FAR, FAR);
            *out++ = OTHER_END + ((owner != seat) * SPAN + ahead + FAR) * SPAN + aside + FAR;
        }
    int last = paper->size - 2, square = least(row_of(end.point), last) * ROW + least(col_of(end.point), last);
    Face face = paper->faces[paper->labels[square]];
    int size = least(31 - __builtin_clz(count(face.squares)), 6);
    *out++ = face.squares & OUTSIDE ? FACE : FACE + 1 + ((seat ? -face.owner : face.owner) + 1) * 5 + clamp(size - 2, 0, 4);
    *out++ = BLANK + paper->blank / 8;
    return out;
}

/* Fills in the sight, the mover's ends first, and the legal lines. `mirrored` swaps left and right. */
static void see(const Paper *paper, int mirrored, Sight *sight, Line *lines) {
    const int turns[3] = {0, mirrored ? 3 : 1, mirrored ? 1 : 3};
    Ray rays[2][2][3];
    uint8_t threats[2][POINTS] = {0};
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < paper->end_count[seat]; i++)
            for (int turn = 0; turn < 3; turn++) {
                End end = paper->ends[seat][i];
                int direction = (end.heading + turns[turn]) % 4;
                trace(paper, seat, end.point, direction, &rays[seat][i][turn]);
                mark_threats(paper, end.point, direction, &rays[seat][i][turn], threats[!seat]);
            }
    sight->movers = paper->end_count[paper->seat];
    sight->end_count = sight->move_count = 0;
    for (int waits = 0; waits < 2; waits++) {
        int seat = paper->seat ^ waits, ends = paper->end_count[seat];
        for (int i = 0; i < ends; i++) {
            End end = paper->ends[seat][i];
            int left = (end.heading + turns[1]) % 4, best = -2, safe = 0;
            uint16_t *first = sight->features[sight->end_count];
            uint16_t *out = see_places(paper, seat, end, left, see_nearby(paper, seat, end, left, first));
            for (int turn = 0; turn < 3; turn++) {
                const Ray *ray = &rays[seat][i][turn];
                int direction = (end.heading + turns[turn]) % 4, step = STEP[direction];
                for (int distance = 1; distance <= ray->length; distance++) {
                    int point = end.point + distance * step, marks = paper->marks[point];
                    int slot = turn * 6 + least(distance, 6) - 1, gain = ray->gains[distance];
                    if (distance <= LINE || !marks) {
                        *out++ = STOP + slot * 2 + !marks;
                        if (!waits) {
                            lines[sight->move_count] = (Line){end.point, direction, distance};
                            sight->outputs[sight->move_count++] = i * SLOTS + slot;
                        }
                    }
                    if (marks) {
                        int lands = distance < ray->length && !paper->marks[point + step];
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
            int partner = ends == 2 ? threat_level(threats[seat][paper->ends[seat][!i].point]) : 3;
            *out++ = BEST_GAIN + waits * 6 + best + 2;
            *out++ = SAFE_STOPS + least(safe, 12);
            *out++ = THREATS + (waits * 3 + threat_level(threats[seat][end.point])) * 4 + partner;
            *out++ = ENDS_LEFT + (waits * 2 + ends - 1) * 3 + paper->end_count[!seat];
            sight->feature_count[sight->end_count++] = out - first;
        }
    }
}
