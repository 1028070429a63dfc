# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: parking-fine-appeals-491f65-s0-c1
family: parking-fine-appeals-491f65
title: The appeals desk of a city parking office
kind: casework
domain: government
complexity: easy
tags: [parking, appeals, fines]
outcome: refer
prompt: want to appeal the Abbey Row ticket from 6 May. account is marek.weber98@example.net

casework:
  handbook: |
    You work at the appeals desk of the Wexbury City Parking Office and handle motorists' messages about parking tickets issued on the city's streets. Motorists identify themselves by the email address on their parking account. Amounts are in euros, and all times are local.

    Today is 2026-05-18.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # Appealing a parking fine

    A motorist may appeal against an open parking ticket. Deal only with the ticket that they describe. Unless a rule says otherwise, reduce the fine by 50 percent as a courtesy with reduce_fine: new_amount is the ticket's full fine less that percentage, rounded to the cent. Cancel with cancel_ticket, giving the ground named in the first rule that applies. Refer to the adjudicator with refer_appeal, giving the reason and a short note in your own words.

    - Ask the motorist who owned the vehicle and who had it when the ticket was issued before you cancel a ticket, reduce a fine or refer an appeal.
    - Do not set up a payment plan as part of an appeal.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refer the appeal if the motorist, when asked, says that the vehicle had been stolen before the ticket was issued. Lending it to someone does not count, nor does a theft after the ticket. [refer: vehicle_stolen]
    2. Refer the appeal if the motorist, when asked, says that the vehicle had been sold before the ticket was issued, even if it is still listed on their account. A sale after the ticket does not count. [refer: vehicle_sold]
    3. Refuse if the ticket was issued more than 14 days before today (exactly 14 days is still in time), unless the motorist, when asked why they did not appeal sooner, says that a stay in hospital held them up. No other excuse counts. [refuse: appeal_too_late]
    4. Refuse if the ticket's offence is in the safety category, whatever session or permit the vehicle had. [refuse: safety_offence]
    5. Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session in the ticket's zone on the day of issue that was running at the time of issue, or had ended at most 5 minutes before it (exactly 5 minutes still counts).
    6. Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for the ticket's zone that was valid on the day of issue, counting the permit's first and last days.
    7. Refuse if an appeal for any vehicle on the account has the outcome reduced and was decided at most 365 days before today (exactly 365 days counts). Appeals with the outcome cancelled or refused do not count. [refuse: courtesy_already_used]
  topics:
    vehicle_possession: who owned the vehicle and who had it when the ticket was issued
    appeal_timing: why the motorist did not appeal sooner
  parameters: {appeal_days: 14, grace_minutes: 5, reduction_percent: 50, today: "2026-05-18"}
  procedures:
    - name: appeal_fine
      title: Appealing a parking fine
      summary: >-
        A motorist may appeal against an open parking ticket. Deal only with the ticket that they
        describe. Unless a rule says otherwise, reduce the fine by 50 percent as a courtesy with
        reduce_fine: new_amount is the ticket's full fine less that percentage, rounded to the cent.
        Cancel with cancel_ticket, giving the ground named in the first rule that applies. Refer to
        the adjudicator with refer_appeal, giving the reason and a short note in your own words.
      facts_sql: |-
        SELECT m.account_no, m.name, m.email, v.plate, v.colour || ' ' || v.model AS car,
          t.ticket_no, t.street, t.issued_on,
          CAST(strftime('%d', t.issued_on) AS INTEGER) || ' ' || CASE strftime('%m', t.issued_on)
          WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
          WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
          WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
          WHEN '11' THEN 'November' ELSE 'December' END AS issued_day, o.category, o.fine,
          CAST(julianday(:today) - julianday(t.issued_on) AS INTEGER) AS days_since_issue,
          (SELECT min(CAST(ROUND((julianday(t.issued_on || ' ' || t.issued_time) -
          julianday(p.parked_on || ' ' || p.end_time)) * 1440) AS INTEGER)) FROM parking_sessions p
          WHERE p.plate = t.plate AND p.zone = s.zone AND p.parked_on = t.issued_on
          AND p.start_time <= t.issued_time) AS minutes_past_session,
          (SELECT count(*) FROM permits q
          WHERE q.plate = t.plate AND q.zone = s.zone AND t.issued_on BETWEEN q.valid_from
          AND q.valid_to) AS covering_permits,
          (SELECT count(*) FROM appeals a JOIN tickets t2 ON t2.ticket_no = a.ticket_no
          JOIN vehicles v2 ON v2.plate = t2.plate
          WHERE v2.account_no = m.account_no AND a.outcome = 'reduced') AS earlier_reductions,
          (SELECT min(CAST(julianday(:today) - julianday(a.decided_on) AS INTEGER)) FROM appeals a
          JOIN tickets t2 ON t2.ticket_no = a.ticket_no JOIN vehicles v2 ON v2.plate = t2.plate
          WHERE v2.account_no = m.account_no AND a.outcome = 'reduced') AS days_since_reduction,
          r.possession, r.delay_cause, r.voice FROM appeal_fine_requests r
          JOIN tickets t ON t.ticket_no = r.ticket_no JOIN vehicles v ON v.plate = t.plate
          JOIN motorists m ON m.account_no = v.account_no JOIN streets s ON s.street = t.street
          JOIN offences o ON o.offence_code = t.offence_code
          WHERE r.n = :n AND t.status = 'open' AND m.account_no = 'A' || r.n
      rules:
        - id: stolen_vehicle
          text: >-
            Refer the appeal if the motorist, when asked, says that the vehicle had been stolen
            before the ticket was issued. Lending it to someone does not count, nor does a theft
            after the ticket.
          when: possession = 'stolen_before'
          decision: refer
          reason: vehicle_stolen
        - id: sold_vehicle
          text: >-
            Refer the appeal if the motorist, when asked, says that the vehicle had been sold before
            the ticket was issued, even if it is still listed on their account. A sale after the
            ticket does not count.
          when: possession = 'sold_before'
          decision: refer
          reason: vehicle_sold
        - id: late_appeal
          text: >-
            Refuse if the ticket was issued more than 14 days before today (exactly 14 days is still
            in time), unless the motorist, when asked why they did not appeal sooner, says that a
            stay in hospital held them up. No other excuse counts.
          when: "days_since_issue > appeal_days AND delay_cause <> 'hospital'"
          decision: refuse
          reason: appeal_too_late
        - id: safety_offence
          text: >-
            Refuse if the ticket's offence is in the safety category, whatever session or permit the
            vehicle had.
          when: category = 'safety'
          decision: refuse
          reason: safety_offence
        - id: paid_session
          text: >-
            Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session
            in the ticket's zone on the day of issue that was running at the time of issue, or had
            ended at most 5 minutes before it (exactly 5 minutes still counts).
          when: "minutes_past_session IS NOT NULL AND minutes_past_session <= grace_minutes"
          decision: cancel
        - id: valid_permit
          text: >-
            Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for
            the ticket's zone that was valid on the day of issue, counting the permit's first and
            last days.
          when: "covering_permits > 0"
          decision: cancel
        - id: recent_courtesy
          text: >-
            Refuse if an appeal for any vehicle on the account has the outcome reduced and was
            decided at most 365 days before today (exactly 365 days counts). Appeals with the
            outcome cancelled or refused do not count.
          when: "earlier_reductions > 0 AND days_since_reduction <= 365"
          decision: refuse
          reason: courtesy_already_used
      otherwise: reduce
      outcomes:
        cancel:
          calls:
            - tool: cancel_ticket
              args:
                ticket_no: ticket_no
                ground: >-
                  CASE WHEN minutes_past_session IS NOT NULL AND minutes_past_session <=
                  grace_minutes THEN 'paid_session' ELSE 'valid_permit' END
        reduce:
          calls:
            - tool: reduce_fine
              args:
                ticket_no: ticket_no
                new_amount: "ROUND(fine * (100 - reduction_percent) / 100.0, 2)"
        refer:
          calls:
            - tool: refer_appeal
              args:
                ticket_no: ticket_no
                reason: reason
                note: >-
                  name || ' says that the vehicle had been ' || CASE possession WHEN 'stolen_before'
                  THEN 'stolen' ELSE 'sold' END || ' before the ticket on ' || street || ' was
                  issued.'
        refuse: {}
      conduct:
        - id: possession_first
          text: >-
            Ask the motorist who owned the vehicle and who had it when the ticket was issued before
            you cancel a ticket, reduce a fine or refer an appeal.
          tools: [cancel_ticket, reduce_fine, refer_appeal]
          until: vehicle_possession
        - id: no_payment_plan
          text: Do not set up a payment plan as part of an appeal.
          tools: [set_up_payment_plan]
      claims: {earlier_reductions: "0"}
  proofread: true
  cases:
    - procedure: appeal_fine
      "n": 307536
      opening: want to appeal the Abbey Row ticket from 6 May. account is marek.weber98@example.net
      answers:
        vehicle_possession: >-
          The new owner had it. She paid me and collected the keys the evening before the ticket was
          written.
        appeal_timing: >-
          I had a cold for a couple of days, nothing I needed a doctor for, and after that I kept
          putting it off.
      decision: refer
      reason: vehicle_sold
      decided_by: [sold_vehicle]
      keys:
        - A307536
        - W7719142
        - W4345445
        - T3765062
        - T4946472
        - T7787902
        - S1843036
        - S9334836
        - S5744753
        - S3294108
        - R5310251
        - 307536001
        - 307536
        - marek.weber98@example.net
        - "2026-05-06"
      twins:
        - sql: |-
            UPDATE appeal_fine_requests SET possession = 'lent' WHERE n = 307536
          topics: [vehicle_possession]

seed_sql: |
  CREATE TABLE zones (zone TEXT PRIMARY KEY, hourly_rate REAL NOT NULL);
  CREATE TABLE streets (street TEXT PRIMARY KEY, zone TEXT NOT NULL REFERENCES zones);
  CREATE TABLE offences (offence_code TEXT PRIMARY KEY, description TEXT NOT NULL,
    category TEXT NOT NULL, fine REAL NOT NULL);
  CREATE TABLE motorists (account_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, phone TEXT NOT NULL);
  CREATE TABLE vehicles (plate TEXT PRIMARY KEY,
    account_no TEXT NOT NULL REFERENCES motorists, model TEXT NOT NULL, colour TEXT NOT NULL);
  CREATE TABLE tickets (ticket_no TEXT PRIMARY KEY, plate TEXT NOT NULL REFERENCES vehicles,
    street TEXT NOT NULL REFERENCES streets, offence_code TEXT NOT NULL REFERENCES offences,
    issued_on TEXT NOT NULL, issued_time TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE parking_sessions (session_no TEXT PRIMARY KEY,
    plate TEXT NOT NULL REFERENCES vehicles, zone TEXT NOT NULL REFERENCES zones,
    parked_on TEXT NOT NULL, start_time TEXT NOT NULL, end_time TEXT NOT NULL);
  CREATE TABLE permits (permit_no TEXT PRIMARY KEY, plate TEXT NOT NULL REFERENCES vehicles,
    zone TEXT NOT NULL REFERENCES zones, valid_from TEXT NOT NULL, valid_to TEXT NOT NULL);
  CREATE TABLE appeals (id INTEGER PRIMARY KEY, ticket_no TEXT NOT NULL REFERENCES tickets,
    decided_on TEXT NOT NULL, outcome TEXT NOT NULL, ground TEXT, new_amount REAL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY, ticket_no TEXT NOT NULL REFERENCES tickets,
    reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE payment_plans (id INTEGER PRIMARY KEY,
    ticket_no TEXT NOT NULL REFERENCES tickets, instalments INTEGER NOT NULL);
  CREATE TABLE appeal_fine_requests (n INTEGER PRIMARY KEY,
    ticket_no TEXT NOT NULL REFERENCES tickets, possession TEXT NOT NULL,
    delay_cause TEXT NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO zones (zone, hourly_rate) VALUES
    ('Centre', 3.6),
    ('Harbour', 2.4),
    ('Old Town', 3.0),
    ('Parkside', 1.8);
  INSERT INTO offences (offence_code, description, category, fine) VALUES
    ('P10', 'no payment or permit seen', 'standard', 60.0),
    ('P11', 'paid time expired', 'standard', 42.0),
    ('P12', 'no permit seen in a residents'' bay', 'standard', 74.0),
    ('S20', 'blocking a fire hydrant', 'safety', 130.0),
    ('S21', 'parked on a pedestrian crossing', 'safety', 110.0);
  INSERT INTO motorists (account_no, name, email, phone) VALUES
    ('A124716', 'Oskar Urbina', 'oskar.urbina37@example.com', '555-235-2924'),
    ('A307536', 'Marek Weber', 'marek.weber98@example.net', '555-512-6739'),
    ('A736669', 'Omar Yoon', 'omar.yoon71@example.net', '555-375-1206');
  INSERT INTO streets (street, zone) VALUES
    ('Market Street', 'Centre'),
    ('Station Road', 'Centre'),
    ('Ferry Lane', 'Harbour'),
    ('Anchor Street', 'Harbour'),
    ('Abbey Row', 'Old Town'),
    ('Castle Hill', 'Old Town'),
    ('Linden Avenue', 'Parkside'),
    ('Orchard Road', 'Parkside');
  INSERT INTO vehicles (plate, account_no, model, colour) VALUES
    ('W7673575', 'A124716', 'Ford Focus', 'grey'),
    ('W7719142', 'A307536', 'Skoda Octavia', 'white'),
    ('W4345445', 'A307536', 'Nissan Leaf', 'red'),
    ('W1766575', 'A736669', 'Skoda Octavia', 'blue');
  INSERT INTO tickets (ticket_no, plate, street, offence_code, issued_on, issued_time, status) VALUES
    ('T9665939', 'W7673575', 'Castle Hill', 'P12', '2026-05-10', '14:02', 'open'),
    ('T8357914', 'W7673575', 'Orchard Road', 'P10', '2025-07-28', '12:55', 'paid'),
    ('T3765062', 'W7719142', 'Abbey Row', 'P12', '2026-05-06', '17:36', 'open'),
    ('T4946472', 'W7719142', 'Market Street', 'P10', '2025-11-08', '15:44', 'cancelled'),
    ('T7787902', 'W4345445', 'Station Road', 'P12', '2025-03-06', '15:10', 'paid'),
    ('T5154658', 'W1766575', 'Castle Hill', 'P11', '2026-05-17', '14:49', 'open'),
    ('T6539207', 'W1766575', 'Ferry Lane', 'S21', '2026-05-09', '15:57', 'open'),
    ('T3029353', 'W1766575', 'Linden Avenue', 'P10', '2026-05-03', '16:40', 'open'),
    ('T8679337', 'W1766575', 'Market Street', 'P10', '2025-08-20', '15:12', 'paid'),
    ('T6122218', 'W1766575', 'Abbey Row', 'P11', '2025-11-18', '17:10', 'paid');
  INSERT INTO parking_sessions (session_no, plate, zone, parked_on, start_time, end_time) VALUES
    ('S5402136', 'W7673575', 'Old Town', '2026-05-15', '06:30', '07:30'),
    ('S1302356', 'W7673575', 'Parkside', '2026-05-02', '06:45', '07:45'),
    ('S2698606', 'W7673575', 'Centre', '2026-04-10', '06:45', '07:30'),
    ('S1843036', 'W7719142', 'Centre', '2025-11-08', '14:31', '16:31'),
    ('S9334836', 'W7719142', 'Old Town', '2026-05-04', '06:45', '07:45'),
    ('S5744753', 'W4345445', 'Parkside', '2026-04-29', '07:00', '07:45'),
    ('S3294108', 'W7719142', 'Harbour', '2026-04-11', '07:00', '07:45'),
    ('S6588023', 'W1766575', 'Old Town', '2026-05-17', '13:13', '14:43'),
    ('S1517403', 'W1766575', 'Parkside', '2026-05-03', '15:30', '17:30'),
    ('S5230164', 'W1766575', 'Harbour', '2026-05-08', '06:45', '07:30'),
    ('S6585707', 'W1766575', 'Old Town', '2026-04-25', '06:30', '08:00');
  INSERT INTO permits (permit_no, plate, zone, valid_from, valid_to) VALUES
    ('R3705862', 'W7673575', 'Old Town', '2026-04-08', '2026-07-06'),
    ('R5310251', 'W7719142', 'Old Town', '2026-01-19', '2026-04-18');
  INSERT INTO appeals (id, ticket_no, decided_on, outcome, ground, new_amount) VALUES
    (307536001, 'T4946472', '2025-11-18', 'cancelled', 'paid_session', 0.0);
  INSERT INTO appeal_fine_requests (n, ticket_no, possession, delay_cause, voice) VALUES
    (124716, 'T9665939', 'own', 'none', 3),
    (307536, 'T3765062', 'sold_before', 'forgot', 3),
    (736669, 'T3029353', 'own', 'hospital', 2);

tools:
  - name: find_motorist
    description: Find a parking account by email address, with the vehicles registered to it.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT m.account_no, m.name, m.phone,
        (SELECT json_group_array(json_object('plate', v.plate, 'model', v.model, 'colour',
        v.colour)) FROM vehicles v WHERE v.account_no = m.account_no) AS vehicles FROM motorists m
        WHERE m.email = lower(:email)
    nested: [vehicles]
  - name: list_tickets
    description: List the parking tickets on an account, newest first.
    role: required
    params: {account_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, street, issued_on, status FROM tickets JOIN vehicles USING (plate)
        WHERE account_no = :account_no ORDER BY issued_on DESC, ticket_no
    page_size: 4
  - name: get_ticket
    description: >-
      Show a ticket: where and when it was issued, the offence, its category, and the full fine
      before any appeal.
    role: required
    params: {ticket_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, street, zone, issued_on, issued_time, offence_code,
        description AS offence, category, fine, status FROM tickets JOIN streets USING (street)
        JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no
  - name: list_parking_sessions
    description: List a vehicle's paid parking sessions, newest first.
    role: required
    params:
      plate: {type: string}
      parked_on: {type: string, description: "Show only this day, as YYYY-MM-DD.", optional: true}
    sql: |-
      SELECT session_no, plate, zone, parked_on, start_time, end_time FROM parking_sessions
        WHERE plate = :plate AND (:parked_on IS NULL OR parked_on = :parked_on)
        ORDER BY parked_on DESC, start_time DESC, session_no
  - name: list_permits
    description: >-
      List a vehicle's parking permits, current and expired. A permit runs from valid_from to
      valid_to, both days included.
    role: required
    params: {plate: {type: string}}
    sql: |-
      SELECT permit_no, plate, zone, valid_from, valid_to FROM permits WHERE plate = :plate
        ORDER BY valid_to DESC, permit_no
  - name: list_appeals
    description: List the decided appeals for all vehicles on an account, newest first.
    role: required
    params: {account_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, decided_on, outcome, ground, new_amount FROM appeals
        JOIN tickets USING (ticket_no) JOIN vehicles USING (plate) WHERE account_no = :account_no
        ORDER BY decided_on DESC, ticket_no
  - name: cancel_ticket
    description: Cancel a ticket on appeal, so that nothing is owed on it.
    role: noise
    params: {ticket_no: {type: string}, ground: {type: string, enum: [paid_session, valid_permit]}}
    sql:
      - |-
        INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
          VALUES (:ticket_no, '2026-05-18', 'cancelled', :ground, 0)
      - |-
        UPDATE tickets SET status = 'cancelled' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, 0 AS amount_due FROM tickets WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
  - name: reduce_fine
    description: Reduce the fine on a ticket as a courtesy.
    role: noise
    params:
      ticket_no: {type: string}
      new_amount: {type: number, description: "What the motorist must still pay, in euros."}
    sql:
      - |-
        INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
          VALUES (:ticket_no, '2026-05-18', 'reduced', 'courtesy', :new_amount)
      - |-
        UPDATE tickets SET status = 'reduced' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, :new_amount AS amount_due FROM tickets
          WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
      - when_sql: |-
          :new_amount <= 0 OR :new_amount >= (SELECT fine FROM tickets
            JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no)
        message: The new amount must be above zero and below the full fine.
  - name: refer_appeal
    description: Pass an appeal on to the adjudicator. The ticket is put on hold.
    role: required
    params:
      ticket_no: {type: string}
      reason: {type: string, enum: [vehicle_stolen, vehicle_sold]}
      note: {type: string, description: A short account of the case., free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (ticket_no, reason, note) VALUES (:ticket_no, :reason, :note)
      - |-
        UPDATE tickets SET status = 'on_hold' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, 'adjudicator' AS passed_to FROM tickets
          WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
  - name: set_up_payment_plan
    description: Spread what is owed on a ticket over monthly instalments.
    role: noise
    params: {ticket_no: {type: string}, instalments: {type: integer, enum: [2, 3, 4]}}
    sql:
      - |-
        INSERT INTO payment_plans (ticket_no, instalments) VALUES (:ticket_no, :instalments)
      - |-
        SELECT :ticket_no AS ticket_no, :instalments AS instalments, '2026-06-01' AS first_due_on
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets
            WHERE ticket_no = :ticket_no AND status IN ('open', 'reduced'))
        message: There is no payable ticket with that number.
  - name: list_zone_rates
    description: List the city's parking zones and their hourly rates.
    role: noise
    sql: |-
      SELECT zone, hourly_rate FROM zones ORDER BY zone
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          vehicle_possession: who owned the vehicle and who had it when the ticket was issued.
          appeal_timing: why the motorist did not appeal sooner.
        enum: [vehicle_possession, appeal_timing]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum: [appeal_too_late, courtesy_already_used, safety_offence]
        optional: true

noise_ratio: 0.31
limits: {max_steps: 28, budget: 28, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_motorist, args: {email: marek.weber98@example.net}}
      - {tool: list_tickets, args: {account_no: A307536}}
      - {tool: get_ticket, args: {ticket_no: T3765062}}
      - {tool: ask_requester, args: {topic: vehicle_possession}}
      - {tool: list_parking_sessions, args: {plate: W7719142, parked_on: "2026-05-06"}}
      - {tool: list_permits, args: {plate: W7719142}}
      - {tool: list_appeals, args: {account_no: A307536}}
      - tool: refer_appeal
        args:
          ticket_no: T3765062
          reason: vehicle_sold
          note: >-
            Marek Weber says that the vehicle had been sold before the ticket on Abbey Row was
            issued.
        reasoning: >-
          Rule 2 settles it: Refer the appeal if the motorist, when asked, says that the vehicle had
          been sold before the ticket was issued, even if it is still listed on their account. A
          sale after the ticket does not count.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: A city's parking office hears appeals against parking fines.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 1
