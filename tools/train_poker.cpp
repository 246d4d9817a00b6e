// Learns the table of Poker's caddie by playing random packs, never numbered deals.
//
//   g++ -std=c++20 -O3 -mpopcnt -ffp-contract=off -o /tmp/train_poker tools/train_poker.cpp
//   /tmp/train_poker > config/poker_caddie.txt
//
// It is seeded, so it writes the same table every time. Leave out -mpopcnt except on x86.
//
// A square is worth the sum of its ten lines, and a line the sum of its features' weights. After
// each game, the worth of every square in it is moved towards the worth of the next, which is
// temporal-difference learning.
#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

#include "poker_features.h"

constexpr int SEED = 1, GAMES = 2'000'000;
constexpr int SIDE = 5, PLACES = 25, LINES = 10;
// A square has weights for each number of cards in it, from 1 to 24.
constexpr int TURNS = PLACES - 1;
// The table is written in whole numbers, of this many to a point.
constexpr int UNITS_PER_POINT = 20;

constexpr float LEARNING_RATE = 0.0008f;
// A rare feature learns faster than a common one, up to this many times the rate.
constexpr float MOST_HASTE = 8;
// The share of a square's target that comes from later squares than the next: TD's lambda.
constexpr float FORESIGHT = 0.2f;
// A lesson also applies to other turns, fading by this much a turn, which helps rare features.
constexpr float FADE = 0.6f;
// Some cards are placed at random, since the caddie has to judge people's squares too.
constexpr int CARELESS_GAME_EVERY = 8, CARELESS_PERCENT = 30, USUAL_PERCENT = 1;

// Rows and columns are weighed apart, so that columns can collect suits and rows ranks.
enum Direction { ROW, COLUMN };
Direction direction_of(int line) { return line < SIDE ? ROW : COLUMN; }

struct Entry {
    std::array<float, TURNS> weights{};
    long lessons = 0;
};
std::vector<std::array<Entry, 2>> table(FEATURES);
std::mt19937 chance(SEED);

struct Square {
    std::array<Shape, LINES> lines;
    std::array<bool, PLACES> taken{};
    Cards unseen = PACK;
    int placed = 0;

    void place(Cards card, int place) {
        for (int line : {place / SIDE, SIDE + place % SIDE})
            lines[line] = shape_of(lines[line].cards | card);
        taken[place] = true;
        unseen &= ~card;
        placed++;
    }
};

float line_worth(const Shape& shape, Direction direction, Cards unseen, int placed) {
    float worth = shape.score;
    for_each_feature(shape, unseen, [&](int feature) {
        worth += table[feature][direction].weights[placed - 1];
    });
    return worth;
}

float square_worth(const Square& square) {
    float worth = 0;
    for (int line = 0; line < LINES; line++)
        worth += line_worth(square.lines[line], direction_of(line), square.unseen, square.placed);
    return worth;
}

struct Placement {
    int place;
    float worth;
};

Placement best_placement(const Square& square, Cards card) {
    Cards unseen = square.unseen & ~card;
    int placed = square.placed + 1;
    std::array<float, LINES> gains{};
    float without_card = 0;
    for (int line = 0; line < LINES; line++) {
        const Shape& shape = square.lines[line];
        Direction direction = direction_of(line);
        // A full square has no weights, and needs none: the last card fills both open lines.
        float before = placed < PLACES ? line_worth(shape, direction, unseen, placed) : shape.score;
        without_card += before;
        if (shape.size == HAND_SIZE) continue;
        gains[line] = line_worth(shape_of(shape.cards | card), direction, unseen, placed) - before;
    }
    Placement best{-1, -INFINITY};
    for (int place = 0; place < PLACES; place++) {
        float worth = without_card + gains[place / SIDE] + gains[SIDE + place % SIDE];
        if (!square.taken[place] && worth > best.worth) best = {place, worth};
    }
    return best;
}

int random_place(const Square& square) {
    while (true)
        if (int place = chance() % PLACES; !square.taken[place]) return place;
}

Cards random_card(Cards unseen) {
    while (true)
        if (Cards card = Cards{1} << chance() % PACK_SIZE; card & unseen) return card;
}

struct Turn {
    Square after;
    float best_worth;  // Of the best placement, whether or not it was the one made.
    bool at_random;
};
using Game = std::array<Turn, PLACES>;

void play(Game& game, unsigned random_percent) {
    Square square;
    for (Turn& turn : game) {
        Cards card = random_card(square.unseen);
        Placement best = best_placement(square, card);
        bool at_random = chance() % 100 < random_percent;
        square.place(card, at_random ? random_place(square) : best.place);
        turn = {square, best.worth, at_random};
    }
}

// How much of a lesson at one turn goes to each of the others.
const auto SHARES = [] {
    std::array<std::array<float, TURNS>, TURNS> shares;
    for (int turn = 0; turn < TURNS; turn++) {
        float share = 1;
        for (int other = turn; other < TURNS; other++, share *= FADE)
            shares[turn][other] = shares[other][turn] = share;
    }
    return shares;
}();

void correct(const Square& square, float step, int games_played) {
    const auto shares = SHARES[square.placed - 1];
    for (int line = 0; line < LINES; line++)
        for_each_feature(square.lines[line], square.unseen, [&](int feature) {
            Entry& entry = table[feature][direction_of(line)];
            float haste = std::min(MOST_HASTE, std::sqrt((games_played + 100.f) / ++entry.lessons));
            for (int turn = 0; turn < TURNS; turn++)
                entry.weights[turn] += step * haste * shares[turn];
        });
}

void learn(const Game& game, int games_played) {
    float rate = LEARNING_RATE * (GAMES - games_played) / GAMES;
    float target = game.back().best_worth;
    for (int index = TURNS - 1; index >= 0; index--) {
        const Turn& turn = game[index];
        correct(turn.after, rate * (target - square_worth(turn.after)), games_played);
        // What follows a random placement says nothing about good play before it.
        float foresight = turn.at_random ? 0 : FORESIGHT;
        target = foresight * target + (1 - foresight) * turn.best_worth;
    }
}

// A first guess that columns are for flushes settles which direction collects what.
void start_table() {
    for (int size = 0; size < HAND_SIZE; size++)
        for (int kind = 0; kind < KINDS; kind++) {
            auto& entries = table[feature({.size = size, .kind = Kind(kind)}, BASE, 0, 0)];
            bool may_flush = size == 0 || kind == SUITED || kind == SUITED_CONNECTED;
            entries[ROW].weights.fill(8);
            entries[COLUMN].weights.fill(may_flush ? 15 : 8);
        }
}

void write_table() {
    std::printf(
        "# What Poker's caddie has learned. Made by tools/train_poker.cpp: don't edit it.\n"
        "# Before the colon is a feature of a line, as in retro/engine/poker/features.py. Then\n"
        "# come its weights in a line that collects ranks, for a square of 1 to %d cards, and\n"
        "# in a line that collects suits. A point is %d.\n",
        TURNS, UNITS_PER_POINT);
    for (int feature = 0; feature < FEATURES; feature++) {
        if (!table[feature][ROW].lessons && !table[feature][COLUMN].lessons) continue;
        std::printf("%s:", feature_name(feature).c_str());
        for (const Entry& entry : table[feature])
            for (float weight : entry.weights)
                std::printf(" %ld", std::lround(weight * UNITS_PER_POINT));
        std::printf("\n");
    }
}

int main() {
    start_table();
    Game game;
    for (int played = 0; played < GAMES; played++) {
        play(game, played % CARELESS_GAME_EVERY ? USUAL_PERCENT : CARELESS_PERCENT);
        learn(game, played);
    }
    write_table();
}
