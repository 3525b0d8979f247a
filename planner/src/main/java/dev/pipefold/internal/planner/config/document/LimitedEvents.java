package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.problem.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;

/** A YAML parser's events, measured before any tree is built of them. An alias counts as all that it stands for. */
final class LimitedEvents implements Parser {
    private static final Extent.Size ONE_VALUE = new Extent.Size(1, 0, 0);

    private final Parser events;
    private final Positions positions;
    private final Extent extent = new Extent();
    private final Map<Anchor, Extent.Size> anchored = new HashMap<>();
    private final Deque<CollectionStartEvent> open = new ArrayDeque<>();

    LimitedEvents(Parser events, Positions positions) {
        this.events = events;
        this.positions = positions;
    }

    @Override
    public Event next() {
        Event event = events.next();
        Supplier<Span> place = () -> event.getStartMark()
                .map(mark -> positions.at(mark.getLine(), mark.getColumn(), 1))
                .orElseThrow();
        if (event instanceof ScalarEvent scalar) {
            Extent.Size size = extent.value(scalar.getValue(), place);
            scalar.getAnchor().ifPresent(anchor -> anchored.put(anchor, size));
        } else if (event instanceof AliasEvent alias) {
            extent.add(anchored.getOrDefault(alias.getAlias(), ONE_VALUE), place);
        } else if (event instanceof CollectionStartEvent start) {
            open.push(start);
            extent.open(place);
            extent.add(ONE_VALUE, place);
        } else if (event instanceof CollectionEndEvent) {
            Extent.Size size = extent.close();
            open.pop().getAnchor().ifPresent(anchor -> anchored.put(anchor, size));
        }
        return event;
    }

    @Override
    public boolean checkEvent(Event.ID choice) {
        return events.checkEvent(choice);
    }

    @Override
    public Event peekEvent() {
        return events.peekEvent();
    }

    @Override
    public boolean hasNext() {
        return events.hasNext();
    }
}
