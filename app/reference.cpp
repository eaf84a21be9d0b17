#include "core/output/reference.h"

#include <iostream>

#include "app/commands.h"

namespace cachestorm::app {

void addReferenceCommand(CLI::App& program, Action& action) {
    auto topic = std::make_shared<std::string>();
    auto* command = program.add_subcommand("reference", "Print a reference page, in Markdown");
    command->add_option("TOPIC", *topic)->required()->transform(CLI::IsMember(referencePages(), CLI::ignore_case));
    command->callback([topic, &action] {
        action = [topic] {
            std::cout << referencePages().at(*topic)();
            return ExitStatus::Done;
        };
    });
}

}  // namespace cachestorm::app
