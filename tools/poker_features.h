// What matters about an unfinished line of Poker's square.
// retro/engine/poker/features.py describes a line in the same way, and the two must agree.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>

// A set of cards. A card's bit is 4 * (rank - 1) + suit.
using Cards = std::uint64_t;

constexpr int HAND_SIZE = 5, RANKS = 13, PACK_SIZE = 52;
constexpr Cards PACK = (Cards{1} << PACK_SIZE) - 1, ACES = 0xF, CLUBS = 0x1111111111111;

// Every card of each straight's ranks. The last runs from the Ten round to the Ace.
constexpr auto STRAIGHTS = [] {
    std::array<Cards, 10> straights{};
    for (int low = 0; low < 10; low++)
        for (int rank = low; rank < low + HAND_SIZE; rank++)
            straights[low] |= ACES << 4 * (rank % RANKS);
    return straights;
}();
constexpr int ROYAL = 9;

enum Kind { MIXED, CONNECTED, SUITED, SUITED_CONNECTED, PAIR, TWO_PAIRS, THREE, FOUR, KINDS };
constexpr const char* KIND_NAMES[] = {
    "mixed", "connected", "suited", "suited-connected", "pair", "two-pairs", "three", "four"};

// All that can be said of a line without knowing which cards are unseen.
struct Shape {
    Cards cards = 0;
    Cards pairing = 0;       // The ranks that it holds once.
    Cards repeating = 0;     // The ranks that it holds more than once.
    Cards suit = 0;          // Its suit, if it has only one.
    unsigned straights = 0;  // A bit for each straight that it is part of.
    int size = 0;
    Kind kind = MIXED;
    int score = 0;  // Nothing until it is full.
};

inline int full_score(const Shape& shape) {
    bool no_odd_card = !shape.pairing;
    switch (shape.kind) {
        case SUITED_CONNECTED: return shape.straights >> ROYAL ? 100 : 75;
        case FOUR: return 50;
        case THREE: return no_odd_card ? 25 : 10;
        case SUITED: return 20;
        case CONNECTED: return 15;
        case TWO_PAIRS: return 5;
        case PAIR: return 2;
        default: return 0;
    }
}

inline Shape shape_of(Cards cards) {
    Shape shape{.cards = cards, .size = std::popcount(cards)};
    if (!cards) return shape;
    int most = 0;
    for (Cards rest = cards; rest;) {
        Cards rank = ACES << std::countr_zero(rest) / 4 * 4;
        int held = std::popcount(cards & rank);
        (held == 1 ? shape.pairing : shape.repeating) |= rank;
        most = std::max(most, held);
        rest &= ~rank;
    }
    Cards suit = CLUBS << std::countr_zero(cards) % 4;
    if (!(cards & ~suit)) shape.suit = suit;
    for (int low = 0; most == 1 && low <= ROYAL; low++)
        if (!(cards & ~STRAIGHTS[low])) shape.straights |= 1 << low;

    if (most > 2) shape.kind = most == 4 ? FOUR : THREE;
    else if (most == 2) shape.kind = std::popcount(shape.repeating) > 4 ? TWO_PAIRS : PAIR;
    else if (shape.suit) shape.kind = shape.straights ? SUITED_CONNECTED : SUITED;
    else shape.kind = shape.straights ? CONNECTED : MIXED;
    if (shape.size == HAND_SIZE) shape.score = full_score(shape);
    return shape;
}

enum Topic { BASE, PAIRS, FLUSH, STRAIGHT, STRAIGHT_FLUSH, TOPICS };
constexpr const char* TOPIC_NAMES[] = {"base", "pairs", "flush", "straight", "straight-flush"};

// A feature is a line's size and kind, a topic and two counts, numbered so as to index an array.
constexpr int COUNTS = 17, FEATURES = HAND_SIZE * KINDS * TOPICS * COUNTS * COUNTS;

inline int feature(const Shape& shape, Topic topic, int first, int second) {
    int heading = (shape.size * KINDS + shape.kind) * TOPICS + topic;
    return (heading * COUNTS + first) * COUNTS + second;
}

inline std::string feature_name(int number) {
    int second = number % COUNTS, first = number / COUNTS % COUNTS;
    int rest = number / COUNTS / COUNTS;
    int topic = rest % TOPICS, kind = rest / TOPICS % KINDS, size = rest / TOPICS / KINDS;
    return std::to_string(size) + " " + KIND_NAMES[kind] + " " + TOPIC_NAMES[topic] + " " +
           std::to_string(first) + " " + std::to_string(second);
}

// Every card of the ranks that have no card unseen.
inline Cards exhausted_ranks(Cards unseen) {
    Cards live = (unseen | unseen >> 1 | unseen >> 2 | unseen >> 3) & CLUBS;
    return PACK & ~(live * ACES);
}

// Calls `visit` with each feature of a line. A full line has none.
template <typename Visit>
void for_each_feature(const Shape& shape, Cards unseen, Visit visit) {
    if (shape.size == HAND_SIZE) return;
    auto outs = [&](Cards wanted) { return std::popcount(wanted & unseen); };
    visit(feature(shape, BASE, 0, 0));
    if (!shape.size) return;
    visit(feature(shape, PAIRS, outs(shape.pairing), outs(shape.repeating)));
    if (shape.suit) visit(feature(shape, FLUSH, outs(shape.suit), 0));
    if (!shape.straights) return;

    Cards exhausted = exhausted_ranks(unseen), wanted = 0;
    int straights = 0, straight_flushes = 0, royal_flushes = 0;
    for (unsigned rest = shape.straights; rest; rest &= rest - 1) {
        int low = std::countr_zero(rest);
        Cards missing = STRAIGHTS[low] & ~shape.pairing;
        if (missing & exhausted) continue;
        straights++;
        wanted |= missing;
        if (!(missing & shape.suit & ~unseen)) (low == ROYAL ? royal_flushes : straight_flushes)++;
    }
    // A short line has so many outs that they are counted in fours.
    visit(feature(shape, STRAIGHT, straights, shape.size < 3 ? outs(wanted) / 4 : outs(wanted)));
    if (shape.suit) visit(feature(shape, STRAIGHT_FLUSH, straight_flushes, royal_flushes));
}
