// The shape of the page's data. docs/dag-capture.md says what each part means.

/**
 * @typedef {object} Site
 * @property {string} input
 * @property {number} maxNodes
 * @property {boolean} unfold
 * @property {Run[]} runs One, or two to compare.
 *
 * @typedef {object} Run One compilation.
 * @property {string} label
 * @property {FunctionEntry[]} functions
 * @property {Record<number, Pattern>} patterns
 * @property {Record<string, string>} sources
 * @property {string} failure
 *
 * @typedef {object} FunctionEntry
 * @property {string} folder
 * @property {string} name
 * @property {string} file
 * @property {number} line
 * @property {string} packed Its records, compressed.
 *
 * @typedef {object} Pattern
 * @property {string} file
 * @property {number} line
 * @property {string} definition
 * @property {string} rule
 * @property {string} [chapter]
 *
 * @typedef {object} FunctionRecord
 * @property {{name: string, instructions: {text: string, line: number}[]}[]} blocks
 * @property {Drawing} [flow]
 * @property {Dag[]} dags
 * @property {Row[]} rows Each text that a machine instruction or block had.
 * @property {Pass[]} passes
 * @property {Allocation} [allocation]
 * @property {{text: string, encoding: string, ids: number[]}[]} assembly
 *
 * @typedef {object} Drawing
 * @property {string} svg Empty if the graph was not laid out.
 * @property {number} size
 *
 * @typedef {object} Dag
 * @property {string} folder
 * @property {number | null} block
 * @property {Step[]} steps
 *
 * @typedef {object} Step
 * @property {string} name
 * @property {string} stem
 * @property {string} purpose
 * @property {boolean} [same] If so, the rest is as in the step before.
 * @property {DagNode[]} [nodes]
 * @property {Fate[]} [fates]
 * @property {Unit[]} [units]
 * @property {Drawing} [folded]
 * @property {Drawing} [unfolded]
 * @property {number[]} [failed]
 *
 * @typedef {object} DagNode
 * @property {number} id
 * @property {string} text
 * @property {number} line
 * @property {number[]} operands
 * @property {boolean} [foldable]
 * @property {number} [instruction]
 * @property {"added" | "changed"} [mark]
 *
 * @typedef {object} Fate
 * @property {number} id
 * @property {number[]} became
 * @property {string[]} reasons
 * @property {number[]} patterns
 *
 * @typedef {object} Unit
 * @property {number} position
 * @property {number[]} nodes
 * @property {string[]} texts
 * @property {number[]} after
 *
 * @typedef {object} Row
 * @property {string} text
 * @property {number} [id] A block's heading has none.
 * @property {number} [line]
 * @property {[number, number]} [node]
 * @property {number} [parent]
 *
 * @typedef {object} Pass
 * @property {string} name
 * @property {string} purpose
 * @property {number[]} rows
 * @property {string} marks
 *
 * @typedef {object} Allocation
 * @property {number} afterPasses
 * @property {number[]} rows
 * @property {LiveRange[]} ranges
 *
 * @typedef {object} LiveRange
 * @property {string} place
 * @property {number} from
 * @property {number} to
 * @property {boolean} livesOut
 * @property {number[]} readers
 * @property {string[]} holds
 */

export {};
