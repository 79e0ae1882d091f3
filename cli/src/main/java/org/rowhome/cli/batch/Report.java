package org.rowhome.cli.batch;

import java.util.List;

/** How a run ended: the counts, and each job. */
public record Report(long skipped, long written, long failed, List<Outcome> jobs) {
    static Report of(List<Outcome> jobs) {
        return new Report(
                count(jobs, Outcome.Status.SKIPPED),
                count(jobs, Outcome.Status.WRITTEN),
                count(jobs, Outcome.Status.FAILED),
                jobs);
    }

    private static long count(List<Outcome> jobs, Outcome.Status status) {
        return jobs.stream().filter(job -> job.status() == status).count();
    }
}
