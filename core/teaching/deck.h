#pragma once

#include <string>
#include <vector>

namespace cachestorm {

class Progress;

/// An interview question.
struct Card {
    /// What progress is kept under.
    std::string key;
    std::string question;
    std::string answer;
    std::string followUp;
    std::string followUpAnswer;
    /// The built-in scenario that shows it.
    std::string scenario;
};

struct Deck {
    std::vector<Card> cards;
    /// The three failures side by side, the heading first.
    std::vector<std::vector<std::string>> comparison;

    /// Missed cards first, then new ones, then the known ones that have been answered least often.
    [[nodiscard]] std::vector<const Card*> inOrderFor(const Progress& progress) const;
};

const Deck& builtInDeck();

}  // namespace cachestorm
