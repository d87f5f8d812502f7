/* An Enclosures position. It follows diarygames/games/enclosures/ai/bitboard.py, which explains the method. */
#include <stdint.h>
#include <string.h>

typedef unsigned __int128 Squares; /* bit row * 11 + col */

enum { STRIDE = 16, MARGIN = 4, POINTS = 21 * STRIDE, LONGEST = 5, ROW = 11 };
static const int STEP[4] = {1, STRIDE, -1, -STRIDE}; /* east, north, west, south */
#define ONE ((Squares)1)
#define OUTSIDE (ONE << 127)
#define EVERY_SQUARE ((ONE << ROW * ROW) - 1)
#define FIRST_COLUMN (EVERY_SQUARE / ((1 << ROW) - 1))

typedef struct { Squares squares; int owner; /* 1 for Green, -1 for Red, else 0 */ } Face;
typedef struct { int point, heading; } End;
typedef struct { int point, direction, length; } Line;

typedef struct {
    int size, seat, lead, blank, end_count[2], face_count;
    End ends[2][2];
    Squares green[4];       /* the squares with a green step on their east, north, west, south */
    uint8_t marks[POINTS];  /* bit direction + 4 * seat: a step leaves the point that way */
    uint8_t labels[ROW * ROW];
    Face faces[ROW * ROW + 1];
    Squares shadows[12 * 12];
} Bitboard;

static inline int point_at(int col, int row) { return (row + MARGIN) * STRIDE + col + MARGIN; }
static inline int col_of(int point) { return point % STRIDE - MARGIN; }
static inline int row_of(int point) { return point / STRIDE - MARGIN; }
static inline int index_of(int point) { return row_of(point) * 12 + col_of(point); }
static inline int least(int a, int b) { return a < b ? a : b; }
static inline int clamp(int value, int low, int high) { return value < low ? low : least(value, high); }
static inline int count(Squares s) { return __builtin_popcountll(s) + __builtin_popcountll(s >> 64); }

/* The steps from a point to the paper's edge. */
static inline int room(const Bitboard *board, int point, int direction) {
    int along = direction % 2 ? row_of(point) : col_of(point);
    return direction < 2 ? board->size - 1 - along : along;
}

/* Sides with green in them less sides with red, among boundary squares that run on by `shift`. */
static inline int side_balance(Squares boundary, Squares green, int shift, Squares may_follow) {
    Squares follows = boundary & boundary << shift & may_follow, last = boundary & ~(follows >> shift);
    Squares red = boundary & ~green;
    green &= boundary;
    for (int reach = shift; reach <= 8 * shift; reach *= 2) {
        green |= green << reach & follows;
        red |= red << reach & follows;
        follows &= follows << reach;
    }
    return count(green & last) - count(red & last);
}

static int owner_of(Squares face, const Squares green[4]) {
    if (face & OUTSIDE) return 0;
    int balance = side_balance(face & ~((face & ~FIRST_COLUMN) >> 1), green[0], ROW, EVERY_SQUARE)
                + side_balance(face & ~(face >> ROW), green[1], 1, ~FIRST_COLUMN)
                + side_balance(face & ~(face << 1 & ~FIRST_COLUMN), green[2], ROW, EVERY_SQUARE)
                + side_balance(face & ~(face << ROW), green[3], 1, ~FIRST_COLUMN);
    return (balance > 0) - (balance < 0);
}

/* Follows one step: adds its shadow, colours it if it is green, and returns a square beside it. */
static inline int follow(const Bitboard *board, int point, int direction, int seat, Squares *shadow, Squares green[4]) {
    if (direction >= 2) point += STEP[direction];
    int col = col_of(point), row = row_of(point), square = row * ROW + col, last = board->size - 1;
    if (direction % 2) {
        if (!seat && col > 0) green[0] |= ONE << (square - 1);
        if (!seat && col < last) green[2] |= ONE << square;
        return col < last ? square : square - 1;
    }
    *shadow ^= FIRST_COLUMN << col & ((ONE << row * ROW) - 1);
    if (!seat && row > 0) green[1] |= ONE << (square - ROW);
    if (!seat && row < last) green[3] |= ONE << square;
    return row < last ? square : square - ROW;
}

static void draw(Bitboard *board, int seat, Line line) {
    int point = line.point;
    if (!board->marks[point]) board->blank--;
    for (int i = 0; i < line.length; i++) {
        Squares shadow = board->shadows[index_of(point)];
        int square = follow(board, point, line.direction, seat, &shadow, board->green);
        board->marks[point] |= 1 << (line.direction + 4 * seat);
        point += STEP[line.direction];
        if (board->marks[point]) {
            Face *face = &board->faces[board->labels[square]], *made = &board->faces[board->face_count];
            made->squares = face->squares & (shadow ^ board->shadows[index_of(point)]);
            face->squares ^= made->squares;
            board->lead -= face->owner;
            board->lead += made->owner = owner_of(made->squares, board->green);
            board->lead += face->owner = owner_of(face->squares, board->green);
            for (Squares left = made->squares; left; left &= left - 1)
                board->labels[count(~left & (left - 1))] = board->face_count;
            board->face_count++;
        } else {
            board->shadows[index_of(point)] = shadow;
            board->blank--;
        }
        board->marks[point] |= 1 << ((line.direction ^ 2) + 4 * seat);
    }
}

/* The paper after both opening lines, which cross at `centre`; `arms` gives their lengths each way. */
static void draw_opening_cross(Bitboard *board, int size, int centre, int green_direction, const int arms[4]) {
    memset(board, 0, sizeof *board);
    board->size = size;
    board->blank = size * size;
    board->faces[board->face_count++].squares = EVERY_SQUARE | OUTSIDE;
    for (int direction = 0; direction < 4; direction++) {
        int seat = (direction + green_direction) % 2;
        draw(board, seat, (Line){centre, direction, arms[direction]});
        board->ends[seat][board->end_count[seat]++] = (End){centre + arms[direction] * STEP[direction], direction};
    }
}

static inline int is_over(const Bitboard *board) { return !board->end_count[0] && !board->end_count[1]; }

static void play_line(Bitboard *board, Line line) {
    draw(board, board->seat, line);
    for (int seat = 0; seat < 2; seat++) {
        int kept = 0;
        for (int i = 0; i < board->end_count[seat]; i++) {
            End end = board->ends[seat][i];
            if (end.point == line.point) end = (End){line.point + line.length * STEP[line.direction], line.direction};
            if (__builtin_popcount(board->marks[end.point]) == 1) board->ends[seat][kept++] = end;
        }
        board->end_count[seat] = kept;
    }
    if (board->end_count[!board->seat]) board->seat = !board->seat;
}
