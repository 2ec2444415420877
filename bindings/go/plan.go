package rforest

import "math"

// unknown is the position of a name or level that the other side does not have.
const unknown = -1

// A plan translates between the caller's fields and one model's columns.
type plan struct {
	schema   *schema
	features []featurePlan // in the model's order
	outputs  []outputPlan  // in the caller's order
	nClasses int           // of the model, over all its outputs
}

type featurePlan struct {
	field  int
	levels []float64 // the model's index for each of the field's levels; nil if numeric
}

type outputPlan struct {
	column      int             // among the model's outputs
	firstClass  int             // among the model's probabilities
	nLevels     int             // of the field; 0 in regression
	classLevels []int           // the field's level for each of the model's classes
	valueLevels map[float64]int // the same, by the value that the model predicts
}

func newPlan(s *schema, features, outputs []Field) (*plan, error) {
	p := &plan{schema: s}
	if err := p.matchFeatures(features); err != nil {
		return nil, err
	}
	if err := p.matchOutputs(outputs); err != nil {
		return nil, err
	}
	return p, nil
}

// locate gives the position among offered of each wanted name, or unknown. If the model's columns,
// which are one of the two lists, lack names, the lists are matched by position.
func locate(what string, model Table, wanted, offered []string) ([]int, error) {
	byName, positions := named(model), indexOf(offered)
	if !byName && len(wanted) != len(offered) {
		return nil, errorf(ErrSchemaMismatch, "the model's %s lack names, so bind exactly %d, in order", what, len(model))
	}
	return generate(len(wanted), func(i int) int {
		if !byName && (wanted[i] == "" || offered[i] == "" || wanted[i] == offered[i]) {
			return i
		}
		if position, found := positions[wanted[i]]; found && byName {
			return position
		}
		return unknown
	}), nil
}

func (p *plan) matchFeatures(fields []Field) error {
	model := p.schema.features
	positions, err := locate("features", model, model.Names(), fieldNames(fields))
	if err != nil {
		return err
	}
	for i, feature := range model {
		field := positions[i]
		if field == unknown {
			return errorf(ErrSchemaMismatch, "the model's feature %d, %q, is not bound", i, feature.Name)
		}
		levels := fields[field].Levels
		if (len(levels) == 0) != (feature.Kind == Numeric) {
			return errorf(ErrSchemaMismatch, "column %q is %v in the model, but is bound with %d levels",
				fields[field].Name, feature.Kind, len(levels))
		}
		indices := indexOf(feature.Levels)
		fp := featurePlan{field: field}
		for _, level := range levels {
			index, known := indices[level]
			if !known {
				index = unknown
			}
			fp.levels = append(fp.levels, float64(index))
		}
		p.features = append(p.features, fp)
	}
	return nil
}

func (p *plan) matchOutputs(fields []Field) error {
	model := p.schema.outputs
	positions, err := locate("outputs", model, fieldNames(fields), model.Names())
	if err != nil {
		return err
	}
	firstClass := make([]int, len(model))
	for output, classes := range p.schema.classes {
		firstClass[output] = p.nClasses
		p.nClasses += len(classes.Values)
	}
	for i, field := range fields {
		column := positions[i]
		if column == unknown {
			return errorf(ErrSchemaMismatch, "output %q is bound, but the model has %q", field.Name, model.Names())
		}
		output := outputPlan{column: column, firstClass: firstClass[column], nLevels: len(field.Levels)}
		if p.schema.classes != nil {
			if err := output.matchClasses(field, p.schema.classes[column]); err != nil {
				return err
			}
		} else if len(field.Levels) > 0 {
			return errorf(ErrSchemaMismatch, "output %q is a number in the model, but is bound with classes", field.Name)
		}
		p.outputs = append(p.outputs, output)
	}
	return nil
}

func (o *outputPlan) matchClasses(field Field, classes Column) error {
	levels := indexOf(field.Levels)
	o.valueLevels = map[float64]int{}
	for class, label := range classes.Labels() {
		level, found := levels[label]
		if !found {
			return errorf(ErrSchemaMismatch, "output %q has the class %q in the model; add it to the bound levels",
				field.Name, label)
		}
		o.classLevels = append(o.classLevels, level)
		o.valueLevels[classes.Values[class]] = level
	}
	return nil
}

// encode writes one of the caller's rows as the model's. It reports false if the row has a value
// that is not one of the model's levels.
func (p *plan) encode(row, encoded []float64) bool {
	for i, feature := range p.features {
		value := row[feature.field]
		if feature.levels != nil && !math.IsNaN(value) {
			if !isIndex(value, len(feature.levels)) || feature.levels[int(value)] == unknown {
				return false
			}
			value = feature.levels[int(value)]
		}
		encoded[i] = value
	}
	return true
}

// pick gives the caller's columns that the model needs, with the model's order, names and kinds.
func (p *plan) pick(fields Table) Table {
	return generate(len(p.features), func(i int) Column {
		column, feature := fields[p.features[i].field], p.schema.features[i]
		column.Name, column.Kind = feature.Name, feature.Kind
		return column
	})
}

// decodeValues writes one row of the model's predictions as the caller's.
func (p *plan) decodeValues(values, out []float64) {
	for i, output := range p.outputs {
		out[i] = values[output.column]
		if level, isClass := output.valueLevels[out[i]]; isClass {
			out[i] = float64(level)
		}
	}
}

// decodeProbabilities writes one row of the model's probabilities as the caller's.
func (p *plan) decodeProbabilities(probabilities, out []float64) {
	for i := range out {
		out[i] = 0
	}
	for _, output := range p.outputs {
		for class, level := range output.classLevels {
			out[level] = probabilities[output.firstClass+class]
		}
		out = out[output.nLevels:]
	}
}

func fieldNames(fields []Field) []string {
	return mapped(fields, func(f Field) string { return f.Name })
}

func indexOf(texts []string) map[string]int {
	indices := make(map[string]int, len(texts))
	for i, text := range texts {
		indices[text] = i
	}
	return indices
}
