//go:build !js

package server

import (
	"encoding/json"
	"net/http"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"
)

type object = map[string]any

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

// describe writes the routes as an OpenAPI document.
func describe(all []route, version string) object {
	schemas := schemas{}
	for _, body := range streamBodies() { // OpenAPI 3.1 can only name these.
		schemas.of(reflect.TypeOf(body))
	}
	paths := map[string]object{}
	for _, rt := range all {
		if paths[rt.path] == nil {
			paths[rt.path] = object{}
		}
		paths[rt.path][strings.ToLower(rt.method)] = schemas.operation(rt)
	}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Parlor", "version": version,
			"description": "Play Parlor's games over HTTP. Errors are RFC 9457 problem details.",
		},
		"paths": paths,
		"components": object{
			"schemas":         schemas,
			"securitySchemes": object{"seat": object{"type": "http", "scheme": "bearer", "description": "A seat's token."}},
		},
	}
}

// schemas gathers the named types that the routes use.
type schemas map[string]json.RawMessage

func (s schemas) operation(rt route) object {
	answer := object{"description": http.StatusText(rt.status)}
	if content := s.content(rt.out, rt.media...); len(content) > 0 {
		answer["content"] = content
	}
	operation := object{
		"summary":    rt.summary,
		"parameters": describeParameters(rt),
		"responses": object{
			strconv.Itoa(rt.status): answer,
			"default": object{
				"description": "A refusal, whose detail names the cause",
				"content":     object{"application/problem+json": object{"schema": s.of(reflect.TypeFor[Problem]())}},
			},
		},
	}
	if content := s.content(rt.in, "application/octet-stream"); len(content) > 0 {
		operation["requestBody"] = object{"required": true, "content": content}
	}
	switch seat := (object{"seat": []string{}}); rt.tokenNeed {
	case required:
		operation["security"] = []object{seat}
	case optional:
		operation["security"] = []object{seat, {}}
	}
	return operation
}

func describeParameters(rt route) []object {
	parameters := []object{}
	for _, match := range pathParameter.FindAllStringSubmatch(rt.path, -1) {
		parameters = append(parameters, object{"name": match[1], "in": "path", "required": true, "schema": object{"type": "string"}})
	}
	for _, p := range rt.parameters {
		parameters = append(parameters, object{"name": p.name, "in": "query", "description": p.about, "schema": object{"type": p.kind}})
	}
	return parameters
}

// content describes a body by its media types. One that is not JSON has those given.
func (s schemas) content(body reflect.Type, otherwise ...string) object {
	content := object{}
	switch body {
	case reflect.TypeFor[nothing]():
	case reflect.TypeFor[upload](), reflect.TypeFor[written]():
		for _, media := range otherwise {
			content[media] = object{}
		}
	default:
		content["application/json"] = object{"schema": s.of(body)}
	}
	return content
}

func (s schemas) of(t reflect.Type) json.RawMessage {
	schema := (&jsonschema.Reflector{Anonymous: true, Mapper: describeTokens}).ReflectFromType(t)
	named := schema.Definitions
	schema.Version, schema.Definitions = "", nil
	for name, definition := range named {
		if name == "Control" {
			definition.Required = nil // A view has both seconds and increment, but a request needs only seconds, or days.
		}
		s[name] = asComponent(definition)
	}
	return asComponent(schema)
}

// describeTokens says what no field's tag can: that a list's items may be null.
func describeTokens(t reflect.Type) *jsonschema.Schema {
	if t != reflect.TypeFor[[2]*string]() {
		return nil
	}
	seats := uint64(t.Len())
	token := &jsonschema.Schema{OneOf: []*jsonschema.Schema{{Type: "string"}, {Type: "null"}}}
	return &jsonschema.Schema{Type: "array", Items: token, MinItems: &seats, MaxItems: &seats}
}

// asComponent points a schema's references at where OpenAPI keeps named types.
func asComponent(schema *jsonschema.Schema) json.RawMessage {
	text, _ := json.Marshal(schema) // A schema is nothing but JSON.
	return json.RawMessage(strings.ReplaceAll(string(text), `"#/$defs/`, `"#/components/schemas/`))
}
