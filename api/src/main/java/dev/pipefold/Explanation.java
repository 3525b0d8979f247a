package dev.pipefold;

import com.google.common.base.CaseFormat;
import dev.pipefold.internal.dialects.review.Review;
import dev.pipefold.internal.dialects.review.ReviewJson;
import dev.pipefold.internal.dialects.review.ReviewMermaid;
import dev.pipefold.internal.dialects.review.ReviewText;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** What a pipeline will do: its stages, plan, SQL, effects and findings, as {@code pipefold explain} shows them. */
public final class Explanation {
    private final Review review;
    private final List<Problem> warnings;

    Explanation(Review review, List<Problem> warnings) {
        this.review = review;
        this.warnings = List.copyOf(warnings);
    }

    /** For people to read. */
    public String text() {
        return ReviewText.of(review, EnumSet.complementOf(EnumSet.of(ReviewText.Section.TREES)));
    }

    /** For programs to read. */
    public String json() {
        return ReviewJson.of(review);
    }

    /** The graph of the stages, as a Mermaid flowchart. */
    public String mermaid() {
        return ReviewMermaid.of(review);
    }

    /** The gravest first. */
    public List<Finding> findings() {
        return review.findings().stream()
                .map(finding -> new Finding(
                        CaseFormat.UPPER_UNDERSCORE.to(
                                CaseFormat.LOWER_CAMEL, finding.kind().name()),
                        Optional.ofNullable(finding.subject()).map(Object::toString),
                        finding.text(),
                        Results.count(finding.rows())))
                .toList();
    }

    /** What compiling noticed. */
    public List<Problem> warnings() {
        return warnings;
    }
}
