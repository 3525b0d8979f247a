package dev.pipefold.internal.planner.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.lineage.FieldFlow.Place;
import dev.pipefold.internal.planner.lineage.FieldFlow.Role;
import dev.pipefold.internal.planner.lineage.Reads.Read;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Workspace;
import java.util.Set;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.tools.RelBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TreeReadsTest {
    private final RelBuilder rows = Workspace.BUILDERS.create(
            RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), new Workspace().rexBuilder()), null);

    private RelBuilder table(String first, String second) {
        return rows.values(new String[] {first, second}, 1, 2, 3, 4);
    }

    private Reads reads() {
        return new TreeReads(leaf -> new Reads(
                        leaf.getRowType().getFieldNames().stream()
                                .map(name -> Set.of(read(name, Role.COPIED)))
                                .toList(),
                        Set.of(read(null, Role.SUPPLIES_ROWS))))
                .of(rows.build());
    }

    private static Read read(String field, Role role) {
        return new Read(new Place(Subject.stage("input"), "", field), role);
    }

    @ParameterizedTest
    @EnumSource(names = {"INNER", "LEFT", "FULL"})
    void joinKeysDecideTheRows(JoinRelType type) {
        table("a", "b");
        table("c", "d").join(type, rows.equals(rows.field(2, 0, "a"), rows.field(2, 1, "c")));
        Reads reads = reads();
        assertThat(reads.columns().get(3)).containsExactly(read("d", Role.COPIED));
        assertThat(reads.rows())
                .containsExactlyInAnyOrder(
                        read(null, Role.SUPPLIES_ROWS), read("a", Role.JOINS), read("c", Role.JOINS));
    }

    @Test
    void aCountReadsRowsAndNoField() {
        table("a", "b").aggregate(rows.groupKey("a"), rows.count(), rows.sum(rows.field("b")));
        Reads reads = reads();
        assertThat(reads.columns())
                .containsExactly(
                        Set.of(read("a", Role.COPIED)),
                        Set.of(read(null, Role.SUPPLIES_ROWS)),
                        Set.of(read("b", Role.AGGREGATED)));
        assertThat(reads.rows()).containsExactlyInAnyOrder(read(null, Role.SUPPLIES_ROWS), read("a", Role.GROUPS));
    }

    @Test
    void aFilterOnARowNumberRanks() {
        table("a", "b")
                .projectPlus(rows.aggregateCall(SqlStdOperatorTable.ROW_NUMBER)
                        .over()
                        .partitionBy(rows.field("a"))
                        .orderBy(rows.desc(rows.field("b")))
                        .as("place"))
                .filter(rows.equals(rows.field("place"), rows.literal(1)));
        assertThat(reads().rows())
                .containsExactlyInAnyOrder(
                        read(null, Role.SUPPLIES_ROWS), read("a", Role.RANKS), read("b", Role.RANKS));
    }

    @Test
    void stackedProjectionsKeepTheirColumnsApart() {
        table("a", "b").project(rows.literal("a"), rows.field("a"));
        table("a", "b").project(rows.literal("b"), rows.field("b")).union(true);
        assertThat(reads().columns()).containsExactly(Set.of(), Set.of(read("a", Role.COPIED), read("b", Role.COPIED)));
    }
}
