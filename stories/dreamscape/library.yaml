questions: []
