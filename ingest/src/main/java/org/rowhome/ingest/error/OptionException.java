package org.rowhome.ingest.error;

/** An option has a value that cannot be used. Options have one name across flags, HTTP and batch files. */
public class OptionException extends RuntimeException {
    private final String option;
    private final String problem;

    public OptionException(String option, String problem) {
        super(option + ": " + problem);
        this.option = option;
        this.problem = problem;
    }

    public String option() {
        return option;
    }

    public String problem() {
        return problem;
    }
}
