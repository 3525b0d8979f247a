package dev.pipefold.internal.planner.rel;

import dev.pipefold.internal.planner.problem.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT, or one set operation of SELECTs, over sources and other pieces. Calcite wants trees and a pipeline is a
 * graph, so a plan is a graph of these. Each prints as a CTE, a temporary table or the body of a statement.
 *
 * <p>Only planning changes a piece; a finished plan's pieces stay as they are.
 */
public final class Piece {
    private final int id;
    private final String name;
    private final Subject subject;
    private final RelDataType rowType;
    private final List<String> comments = new ArrayList<>();
    private final Map<Integer, Optional<Fraction>> fractions = new HashMap<>();
    private RelDataType wholeRow;
    private RelNode tree;
    private List<String> columns;
    private boolean stored;
    private boolean nested;
    private boolean fenced;
    private boolean kept;
    private @Nullable Piece recursion;
    private String whyStored = "";
    private @Nullable List<Piece> inputs;
    private List<Integer> index = List.of();

    Piece(int id, String name, Subject subject, RelNode tree) {
        this.id = id;
        this.name = name;
        this.subject = subject;
        this.tree = tree;
        this.rowType = tree.getRowType();
        this.columns = rowType.getFieldNames();
        this.wholeRow = rowType;
    }

    int id() {
        return id;
    }

    /** The name that it would like; a script makes it legal and unique. */
    public String name() {
        return name;
    }

    /** The stage or sink that it belongs to, as messages name it. */
    public Subject subject() {
        return subject;
    }

    /** The row that readers were built against. It keeps pruned columns, which no reader refers to. */
    public RelDataType rowType() {
        return rowType;
    }

    /** {@link #rowType}, and then the columns that were {@linkplain #extend added} for later readers. */
    public RelDataType wholeRow() {
        return wholeRow;
    }

    /** Reads the {@link #wholeRow}. */
    public Scan wholeScan() {
        return new PieceScan(tree.getCluster(), this, wholeRow, null);
    }

    /** Takes a tree with further columns. The scans that exist do not see them. */
    public void extend(RelNode wider) {
        rewrite(wider);
        wholeRow = wider.getRowType();
        columns = wholeRow.getFieldNames();
    }

    /** The exact values of its doubles, over the {@link #wholeRow}, as far as readers have asked for them. */
    public Map<Integer, Optional<Fraction>> fractions() {
        return fractions;
    }

    /** The names, from {@link #wholeRow}, of the columns that the tree gives. */
    public List<String> columns() {
        return columns;
    }

    public RelNode tree() {
        return tree;
    }

    public Scan scan() {
        return new PieceScan(tree.getCluster(), this, rowType, null);
    }

    public List<String> comments() {
        return List.copyOf(comments);
    }

    /** Whether it is computed once, into a temporary table. */
    public boolean isStored() {
        return stored;
    }

    /** The pieces that the tree reads, once for each scan and subquery. */
    public List<Piece> inputs() {
        if (inputs == null) {
            inputs = Stream.concat(
                            Shapes.leaves(tree, PieceScan.class).stream().map(PieceScan::piece),
                            Subquery.piecesIn(tree))
                    .toList();
        }
        return inputs;
    }

    /** Makes it print inside its reader, where it can see the outer row. */
    public void nest() {
        nested = true;
    }

    public boolean isNested() {
        return nested;
    }

    /** Keeps it a SELECT of its own, under its name. */
    public void keep() {
        kept = true;
    }

    public boolean isKept() {
        return kept;
    }

    /** Makes this the recursive query that reads itself through another piece, whose own tree only describes the rows. */
    public void recurseThrough(Piece standIn) {
        recursion = this;
        standIn.recursion = this;
    }

    /** The recursive query that it is, or stands in for. No rule changes either. */
    public Optional<Piece> recursion() {
        return Optional.ofNullable(recursion);
    }

    /** Whether it is printed under its name, and not inside another piece or as another. */
    public boolean standsAlone() {
        return !nested && recursion().orElse(this).equals(this);
    }

    /** Whether it can be a temporary table. */
    public boolean canBeStored() {
        return !nested && recursion == null && !isOrdered();
    }

    /** Keeps the engine from copying its expressions into its readers. */
    public void fence() {
        fenced = true;
    }

    public boolean isFenced() {
        return fenced;
    }

    public void store() {
        stored = true;
    }

    /** The reason ends the sentence "Compute the rows". */
    public void store(String reason) {
        whyStored = stored ? whyStored : reason;
        stored = true;
    }

    public String whyStored() {
        return whyStored;
    }

    /** Stores it with an index on some columns of {@link #rowType}. */
    public void storeIndexed(List<Integer> indexed) {
        stored = true;
        index = List.copyOf(indexed);
    }

    /** The columns of {@link #rowType} that its temporary table has an index on. */
    public List<Integer> index() {
        return index;
    }

    public void unstore() {
        stored = false;
        index = List.of();
    }

    /** Puts comments before those that it has, since the stages fused into a piece come earlier. */
    public void addComments(List<String> earlier) {
        comments.removeAll(earlier);
        comments.addAll(0, earlier);
    }

    public void rewrite(RelNode newTree) {
        tree = newTree;
        inputs = null;
    }

    public void narrow(RelNode newTree, List<String> newColumns) {
        rewrite(newTree);
        columns = List.copyOf(newColumns);
    }

    /** Whether its rows come in an order, which a table would not keep. */
    public boolean isOrdered() {
        return Shapes.leaves(tree(), Top.class).stream()
                .anyMatch(top -> top.limit().isEmpty() && top.offset() == 0);
    }
}
