package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.TextFunction;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** One pattern in the three forms that {@link TextFunction#LIKE} takes. */
record LikePattern(String like, String glob, String regex) {
    /** Empty if the escape, a code point or -1, stands before an ordinary character or at the end. */
    static Optional<LikePattern> of(String pattern, int escape) {
        StringBuilder like = new StringBuilder();
        StringBuilder glob = new StringBuilder();
        StringBuilder regex = new StringBuilder();
        PrimitiveIterator.OfInt characters = pattern.codePoints().iterator();
        while (characters.hasNext()) {
            int next = characters.nextInt();
            if (next == escape) {
                next = characters.hasNext() ? characters.nextInt() : -1;
                if (next != escape && next != '%' && next != '_') {
                    return Optional.empty();
                }
            } else if (next == '%' || next == '_') {
                like.appendCodePoint(next);
                glob.append(next == '%' ? "*" : "?");
                regex.append(next == '%' ? ".*" : ".");
                continue;
            }
            String character = Character.toString(next);
            like.append("%_!".contains(character) ? "!" : "").append(character);
            glob.append("*?[".contains(character) ? "[" + character + "]" : character);
            regex.append("\\.[]{}()*+?^$|".contains(character) ? "\\" : "").append(character);
        }
        return Optional.of(new LikePattern(like.toString(), glob.toString(), regex.toString()));
    }
}
