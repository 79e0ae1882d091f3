package org.rowhome.cli;

import java.util.Map;
import picocli.CommandLine;

@CommandLine.Command(
        description = "Print the script that completes commands and options in bash and zsh.",
        footer = "%nAdd to ~/.bashrc or ~/.zshrc: source <(rowhome completion)")
final class CompletionCommand extends Subcommand {
    @Override
    public void run() {
        String script = picocli.AutoComplete.bash("rowhome", Main.describe(name -> true));
        if (json) {
            printJson(Map.of("script", script));
        } else {
            spec.commandLine().getOut().println(script);
        }
    }
}
