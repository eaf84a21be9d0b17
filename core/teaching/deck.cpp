#include "core/teaching/deck.h"

#include "core/scenario/built_in.h"
#include "core/scenario/toml_file.h"
#include "core/teaching/progress.h"

namespace cachestorm {

std::vector<const Card*> Deck::inOrderFor(const Progress& progress) const {
    std::vector<const Card*> order;
    order.reserve(cards.size());
    for (const auto& card : cards) order.push_back(&card);
    std::ranges::stable_sort(order, {}, [&](const Card* card) { return progress.score(card->key); });
    return order;
}

const Deck& builtInDeck() {
    static const Deck kDeck = [] {
        const std::string source = "cards";
        const toml::table toml = parseToml(textNamed(builtInPractice(), source), source);
        const auto root = Field(source, toml, source).fields(Keys{"card", "comparison"});
        Deck deck;
        for (const auto& table : itemsOf(root, "card", SIZE_MAX)) {
            const auto fields = table.fields(Keys{"key", "question", "answer", "follow_up", "reply", "scenario"});
            const auto text = [&](std::string_view key) { return required(fields, key, table).text(); };
            deck.cards.push_back({"card " + text("key"), text("question"), text("answer"), text("follow_up"),
                                  text("reply"), text("scenario")});
        }
        for (const auto& table : itemsOf(root, "comparison", SIZE_MAX)) {
            auto& row = deck.comparison.emplace_back();
            for (const auto& cell : itemsOf(table.fields(Keys{"cells"}), "cells", SIZE_MAX)) row.push_back(cell.text());
        }
        return deck;
    }();
    return kDeck;
}

}  // namespace cachestorm
