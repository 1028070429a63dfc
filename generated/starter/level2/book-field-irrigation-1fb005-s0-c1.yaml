# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: book-field-irrigation-1fb005-s0-c1
family: book-field-irrigation-1fb005
title: Book irrigation for a dry field from the cheapest source
kind: workflow
domain: agriculture
complexity: medium
tags: [irrigation, scheduling, costing]

prompt: >-
  The crop in Long Acre is drying out. Could you book one irrigation run there for 2025-07-17? It
  should make up exactly the deficit in the field's most recent valid moisture reading: each mm
  takes 10 cubic metres per hectare, and round the total to the nearest cubic metre. Use the
  cheapest open source in the field's zone that has at least that much available. Then tell me what
  the water will cost, just the amount, to two decimals. A short note on the field's record for the
  crew would be welcome, but isn't essential.

seed_sql: |
  CREATE TABLE zones (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE fields (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL UNIQUE, area_ha REAL NOT NULL, fallow INTEGER NOT NULL);
  CREATE TABLE moisture_readings (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), taken_on TEXT NOT NULL, status TEXT NOT NULL, deficit_mm INTEGER NOT NULL);
  CREATE TABLE water_sources (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL, status TEXT NOT NULL, available_m3 INTEGER NOT NULL, price_per_m3 REAL NOT NULL);
  CREATE TABLE irrigation_runs (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), source_id INTEGER NOT NULL REFERENCES water_sources (id), day TEXT NOT NULL, volume_m3 INTEGER NOT NULL);
  CREATE TABLE field_notes (field_id INTEGER NOT NULL REFERENCES fields (id), body TEXT NOT NULL);
  CREATE TABLE paddocks (name TEXT NOT NULL, livestock TEXT NOT NULL, trough_type TEXT NOT NULL);
  CREATE TABLE soil_tests (field_id INTEGER NOT NULL REFERENCES fields (id), tested_on TEXT NOT NULL, ph REAL NOT NULL, texture TEXT NOT NULL);
  CREATE TABLE water_samples (zone_id INTEGER NOT NULL REFERENCES zones (id), sampled_on TEXT NOT NULL, nitrate_mg_l REAL NOT NULL);
  CREATE TABLE pumps (zone_id INTEGER NOT NULL REFERENCES zones (id), model TEXT NOT NULL, serviced_on TEXT NOT NULL);
  CREATE TABLE machines (name TEXT NOT NULL, shed TEXT NOT NULL);
  CREATE TABLE feed_stock (product TEXT NOT NULL, bags INTEGER NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, trade TEXT NOT NULL, email TEXT NOT NULL);
  INSERT INTO zones (id, name) VALUES
    (48789, 'Riverside'),
    (49433, 'Hillside'),
    (53007, 'East Levels');
  INSERT INTO paddocks (name, livestock, trough_type) VALUES
    ('Home Paddock', 'Ewes', 'Galvanised'),
    ('Orchard Paddock', 'Heifers', 'Concrete');
  INSERT INTO machines (name, shed) VALUES
    ('Loader tractor', 'Main barn'),
    ('Round baler', 'Dutch barn'),
    ('Seed drill', 'Workshop');
  INSERT INTO feed_stock (product, bags) VALUES
    ('Ewe nuts', 44),
    ('Rolled barley', 73),
    ('Calf pellets', 29);
  INSERT INTO suppliers (name, trade, email) VALUES
    ('Fenwick Seeds', 'Seed', 'orders@fenwick.example.com'),
    ('Okafor Fuels', 'Diesel', 'sales@okafor.example.com');
  INSERT INTO fields (id, zone_id, name, area_ha, fallow) VALUES
    (24014, 48789, 'Long Acre', 3.4, 0),
    (25232, 48789, 'Mill Meadow', 5.2, 0),
    (26063, 49433, 'Top Piece', 2.6, 0),
    (26638, 49433, 'Church Field', 6.8, 0),
    (27317, 53007, 'Willow Bottom', 4.3, 0),
    (28374, 53007, 'Long Acre South', 1.9, 1);
  INSERT INTO water_sources (id, zone_id, name, status, available_m3, price_per_m3) VALUES
    (16754, 48789, 'River Intake', 'closed', 9200, 0.06),
    (17218, 48789, 'Mill Pond', 'open', 1150, 0.11),
    (17365, 48789, 'Yard Mains', 'open', 18500, 1.37),
    (17961, 48789, 'North Borehole', 'open', 4300, 0.23),
    (18700, 49433, 'Hill Reservoir', 'open', 5250, 0.17),
    (19146, 49433, 'Old Well', 'closed', 2700, 0.04),
    (19399, 49433, 'Barn Roof Tank', 'open', 640, 0.09),
    (20210, 49433, 'Lane Mains', 'open', 16400, 1.42),
    (20513, 53007, 'East Borehole', 'open', 6100, 0.26),
    (20925, 53007, 'Catchwater Drain', 'open', 1180, 0.08),
    (21464, 53007, 'Willow Lagoon', 'open', 3650, 0.14),
    (22251, 53007, 'Brook Intake', 'closed', 7800, 0.05);
  INSERT INTO water_samples (zone_id, sampled_on, nitrate_mg_l) VALUES
    (48789, '2025-04-09', 18.6),
    (49433, '2025-04-10', 9.7),
    (53007, '2025-04-11', 21.3);
  INSERT INTO pumps (zone_id, model, serviced_on) VALUES
    (48789, 'Caprari MEC-A', '2025-03-12'),
    (49433, 'Grundfos CR', '2025-03-19'),
    (53007, 'Rovatti F', '2025-03-26');
  INSERT INTO moisture_readings (id, field_id, taken_on, status, deficit_mm) VALUES
    (40556, 24014, '2025-07-03', 'valid', 16),
    (40793, 24014, '2025-07-14', 'valid', 23),
    (41120, 24014, '2025-07-15', 'faulty', 58),
    (41402, 25232, '2025-07-15', 'valid', 31),
    (41906, 25232, '2025-07-04', 'valid', 36),
    (42208, 25232, '2025-07-09', 'faulty', 3),
    (42881, 26063, '2025-07-05', 'valid', 28),
    (43114, 26063, '2025-07-17', 'faulty', 47),
    (43626, 26063, '2025-07-16', 'valid', 19),
    (43931, 26638, '2025-07-06', 'valid', 13),
    (44054, 26638, '2025-07-13', 'valid', 27),
    (44609, 26638, '2025-07-14', 'faulty', 4),
    (44891, 27317, '2025-07-18', 'faulty', 66),
    (45378, 27317, '2025-07-17', 'valid', 34),
    (45580, 27317, '2025-07-08', 'valid', 22),
    (45913, 28374, '2025-07-11', 'valid', 41);
  INSERT INTO soil_tests (field_id, tested_on, ph, texture) VALUES
    (24014, '2025-02-18', 6.4, 'Sandy loam'),
    (25232, '2025-02-18', 7.1, 'Silt loam'),
    (26063, '2025-02-20', 5.9, 'Loamy sand'),
    (26638, '2025-02-20', 6.6, 'Clay loam'),
    (27317, '2025-02-25', 6.2, 'Peaty loam');
  INSERT INTO irrigation_runs (id, field_id, source_id, day, volume_m3) VALUES
    (32194, 24014, 17218, '2025-06-20', 714),
    (33269, 26638, 18700, '2025-06-26', 1428),
    (35492, 25232, 17961, '2025-07-06', 1872),
    (35926, 26063, 18700, '2025-07-07', 728);

tools:
  - name: find_field
    description: Find a field by name, with its area and its zone.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS field_id, zone_id, area_ha FROM fields WHERE name = :name COLLATE NOCASE
  - name: find_paddock
    description: Find a paddock by name, with its livestock and trough.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT livestock, trough_type FROM paddocks WHERE name = :name COLLATE NOCASE
  - name: add_field_note
    description: Add a note to a field's record for the crew to read.
    role: optional
    cost: 2
    params: {field_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO field_notes (field_id, body) VALUES (:field_id, :body)
  - name: book_irrigation
    description: Book an irrigation run for a field from a water source.
    role: required
    cost: 2
    params:
      field_id: {type: integer}
      source_id: {type: integer}
      day: {type: string, description: YYYY-MM-DD}
      volume_m3: {type: integer, description: Whole cubic metres}
    sql: |-
      INSERT INTO irrigation_runs (field_id, source_id, day, volume_m3) VALUES (:field_id, :source_id, :day, :volume_m3)
  - name: list_moisture_readings
    description: List a field's soil moisture readings, with status and deficit.
    role: required
    params: {field_id: {type: integer}}
    sql: |-
      SELECT taken_on, status, deficit_mm FROM moisture_readings WHERE field_id = :field_id ORDER BY id
  - name: list_soil_tests
    description: List a field's laboratory soil tests, with pH and texture.
    role: noise
    params: {field_id: {type: integer}}
    sql: |-
      SELECT tested_on, ph, texture FROM soil_tests WHERE field_id = :field_id ORDER BY tested_on
  - name: list_water_sources
    description: List a zone's water sources, with status, supply and price.
    role: required
    params: {zone_id: {type: integer}}
    sql: |-
      SELECT id AS source_id, name, status, available_m3, price_per_m3 FROM water_sources WHERE zone_id = :zone_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_field, args: {name: Long Acre}, reasoning: "Get the field's id, area and zone."}
      - tool: list_moisture_readings
        args: {field_id: 24014}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 48789}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 24014, source_id: 17218, day: "2025-07-17", volume_m3: 782}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 24014, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - tool: submit
        args: {answer: 86.02}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_field, args: {name: Long Acre}}
      - tool: list_moisture_readings
        args: {field_id: 24014}
        pick: {where: {status: valid}, max: taken_on}
      - {tool: list_water_sources, args: {zone_id: 48789}}
      - tool: book_irrigation
        args: {field_id: 24014, source_id: 17218, day: "2025-07-17", volume_m3: 782}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
      - tool: submit
        args: {answer: 86.02}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: recovery
    note: Tries find_paddock before find_field.
    score: 0.99
    steps:
      - {tool: find_paddock, args: {name: Long Acre}}
      - {tool: find_field, args: {name: Long Acre}, reasoning: "Get the field's id, area and zone."}
      - tool: list_moisture_readings
        args: {field_id: 24014}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 48789}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 24014, source_id: 17218, day: "2025-07-17", volume_m3: 782}
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 24014, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - {tool: submit, args: {answer: 86.02}}
  - type: instructive
    note: Takes the row of list_moisture_readings with the largest taken_on.
    score: 0
    steps:
      - {tool: find_field, args: {name: Long Acre}}
      - {tool: list_moisture_readings, args: {field_id: 24014}, pick: {max: taken_on}}
      - {tool: list_water_sources, args: {zone_id: 48789}}
      - tool: book_irrigation
        args: {field_id: 24014, source_id: 17961, day: "2025-07-17", volume_m3: 1972}
      - tool: add_field_note
        args: {field_id: 24014, body: An irrigation run has been booked for this field.}
      - {tool: submit, args: {answer: 453.56}}

rubric:
  - id: run_booked
    check: state
    weight: 0.4
    sql: |-
      SELECT field_id, source_id, day, volume_m3 FROM irrigation_runs WHERE field_id = 24014 AND day = '2025-07-17'
    expect: [[24014, 17218, "2025-07-17", 782]]
  - id: crew_noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT field_id FROM field_notes
    expect: [[24014]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 86.02}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [field_notes.body]}

provenance:
  scenario: water stuff on the farm
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
